import { at, box, disc, faded, glow, label, oval, picture, radial, scatter, shape } from './svg';

/** What stands for any NFT that has been burned. */
export function ashes(): string {
  return picture(
    320,
    320,
    'Burned',
    radial('sky', ['#3a3340', '#121016']),
    box(0, 0, 320, 320, 0, 'url(#sky)'),
    glow('embers', 160, 196, 120, '#c2481c'),
    faded(0.5, oval(160, 230, 104, 14, '#000')),
    at(
      160,
      228,
      1,
      shape('M-96 0Q-60-22-34-52Q0-88 30-50Q56-20 96 0Q0 16-96 0Z', '#6b6670'),
      shape('M-96 0Q-60-22-34-52Q-16-70 0-68Q-26-30-30 7Q-64 6-96 0Z', '#8d8893'),
    ),
    scatter(12, 120, 110, (x, y, i) =>
      faded(0.85, disc(x + 100, y + 70, 1.5 + (i % 3), '#ff9a4d')),
    ),
    label('BURNED', 160, 288, 26, '#d8d2de'),
  );
}
