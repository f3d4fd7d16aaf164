import { readFile, stat } from 'node:fs/promises';
import { InputError } from '@trine/sdk';

const MAX_FILE_MIB = 5;
const MAX_SIDE_PIXELS = 5_000;
const LOGO_PIXELS = 256;

/** Any common picture as a small PNG in a `data:` URI. Drawing it anew drops scripts and metadata. */
export async function readLogo(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new InputError(`there is no file at ${file}`);
  if (found.size > MAX_FILE_MIB * 2 ** 20) {
    throw new InputError(`${file} is larger than ${MAX_FILE_MIB} MiB`);
  }
  const bytes = await readFile(file);
  // Loaded here because the `trine` command imports this package, and never draws.
  const { default: sharp } = await import('sharp');
  try {
    const png = await sharp(bytes, { autoOrient: true, limitInputPixels: MAX_SIDE_PIXELS ** 2 })
      .resize(LOGO_PIXELS, LOGO_PIXELS, { fit: 'inside' })
      .png({ palette: true })
      .toBuffer();
    return `data:image/png;base64,${png.toString('base64')}`;
  } catch (cause) {
    const why = (cause as Error).message.split('\n')[0];
    throw new InputError(
      `${file} must be a whole PNG, JPEG, WebP, GIF or UTF-8 SVG, of at most ${MAX_SIDE_PIXELS} × ${MAX_SIDE_PIXELS} pixels (${why})`,
      { cause },
    );
  }
}
