// Which package may import which, and the order of the layers inside app/demo.

/** The packages of ours that each one's source may use. Its tests may use any. */
const MAY_IMPORT = {
  sdk: [],
  art: [],
  node: ['sdk'],
  index: ['sdk', 'node'],
  deploy: ['sdk', 'node'],
  cli: ['sdk', 'node', 'deploy'],
  server: ['sdk', 'node', 'art', 'index'],
  demo: ['sdk', 'node', 'deploy', 'server', 'index'],
  web: ['sdk', 'art'],
};
const PACKAGES = Object.keys(MAY_IMPORT);
const RUN_IN_BROWSERS = ['sdk', 'art', 'web'];

/** From the bottom up. A file or folder imports only from the layers before its own. */
const DEMO_LAYERS = [
  ['airdrop', 'ports', 'until'],
  ['chain'],
  ['setups'],
  ['settings'],
  ['stack'],
  ['stage'],
  ['games'],
  ['demo', 'index', 'play', 'rehearsal', 'soak'],
];

function packageRules(name) {
  const others = PACKAGES.filter((other) => !MAY_IMPORT[name].includes(other));
  const allowed = MAY_IMPORT[name].map((other) => `@trine/${other}`).join(', ') || 'none';
  return [
    {
      regex: `^@trine/(${others.join('|')})(/|$)`,
      message: `Of our packages, app/${name} may import: ${allowed}.`,
    },
    {
      regex: `^(\\.\\./)+(app/)?(${PACKAGES.join('|')})/(src|test)(/|$)`,
      message: 'Import another package by its name.',
    },
    ...(RUN_IN_BROWSERS.includes(name)
      ? [{ regex: '^node:', message: `app/${name} must run in a browser.` }]
      : []),
  ];
}

/** The TypeScript form of the rule, so that these add to app/web's own limits on its layers. */
function restrict(files, patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

function demoLayer(layer, depth) {
  const above = DEMO_LAYERS.slice(depth + 1).flat();
  const upward = (prefix) => ({
    regex: `^${prefix}(${above.join('|')})(/|$)`,
    message: "app/demo's imports run one way: see eslint.boundaries.mjs.",
  });
  const within = (glob, prefix) =>
    restrict(
      layer.map((name) => `app/demo/src/${name}${glob}`),
      [...packageRules('demo'), upward(prefix)],
    );
  return [within('.ts', '\\./'), within('/**/*.ts', '(\\.\\./)+')];
}

export default [
  ...PACKAGES.map((name) => restrict([`app/${name}/src/**/*.{ts,tsx}`], packageRules(name))),
  ...DEMO_LAYERS.slice(0, -1).flatMap(demoLayer),
];
