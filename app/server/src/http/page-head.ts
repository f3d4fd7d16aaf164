import { type Deployment, deployedGames, gameName, type SiteBranding, siteName } from '@trine/sdk';
import { html } from 'hono/html';

export const LOGO_PATH = '/logo.png';

/** The variables that the web app's `themes.css` prefers to its own colours. */
function colourVariables({ accent, background, surface }: SiteBranding['colours']): string {
  const variables = {
    accent,
    'accent-deep': accent && `color-mix(in srgb, ${accent} 88%, black)`,
    night: background,
    glow: background && `color-mix(in srgb, ${accent ?? 'white'} 18%, ${background})`,
    surface: surface ?? (background && `color-mix(in srgb, white 6%, ${background})`),
    muted: (surface ?? background) && `color-mix(in srgb, white 76%, ${surface ?? background})`,
  };
  return Object.entries(variables)
    .flatMap(([name, value]) => (value ? `--studio-${name}: ${value};` : []))
    .join(' ');
}

/** The studio's title, description, icon and colours, which show before any script has run. */
export async function pageHead(deployment: Deployment): Promise<string> {
  const { site } = deployment;
  const names = deployedGames(deployment).map((game) => gameName(deployment, game));
  const games = new Intl.ListFormat('en-GB').format(names);
  const description = `${games}: ${names.length === 1 ? 'an NFT game' : 'NFT games'} on Solana.`;
  // prettier-ignore
  const head = await html`<title>${siteName(deployment)}</title>
    <meta name="description" content="${description}" />
    <link rel="icon" href="${site?.logo ? LOGO_PATH : '/icon.svg'}" />
    <style>:root { ${colourVariables(site?.colours ?? {})} }</style>`;
  return String(head);
}
