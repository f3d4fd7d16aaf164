// The order of the layers inside app/web, and React's rules of hooks.

import reactHooks from 'eslint-plugin-react-hooks';

const GAMES = ['zodiac', 'stargrid', 'modragon'];
/** From the bottom up. A folder imports only from the layers before its own. */
const LAYERS = [
  ['kit'],
  ['chain'],
  ['studio'],
  ['wallet'],
  ['keyring'],
  ['actions'],
  ['pass'],
  ['draws'],
  ['records'],
  ['market'],
  ['frame'],
  GAMES,
  ['shell'],
];
const FOLDERS = LAYERS.flat();

function layerRules(layer, depth) {
  return layer.map((name) => {
    const barred = LAYERS.slice(depth)
      .flat()
      .filter((other) => other !== name);
    const others = FOLDERS.filter((other) => other !== name);
    const folder = (names) => `^(\\.\\./)+(games/)?(${names.join('|')})`;
    const patterns = [
      ...barred.map((other) => ({
        regex: `${folder([other])}(/|$)`,
        message: `app/web's imports run one way: ${name} may not import ${other}.`,
      })),
      // A game's wares are its second entry, so that the market need not download its screens.
      {
        regex: `${folder(others)}/(?!trade/wares$)`,
        message: 'Import another layer through its index.',
      },
    ];
    return {
      files: [`app/web/src/{,games/}${name}/**/*.{ts,tsx}`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  });
}

export default [
  {
    files: ['app/web/{src,e2e/pages}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  ...LAYERS.flatMap(layerRules),
];
