// A promise that rejects before anything handles it ends a Node process. These rules find the two
// ways in which an `await` gets between the start of a promise and its handler.

const COMBINATORS = ['all', 'allSettled', 'any', 'race'];

/** Whether `node` is the list in `Promise.all([…])` or the like. */
function isPromiseList({ type, parent }) {
  const { object, property } = parent?.callee ?? {};
  return (
    type === 'ArrayExpression' && object?.name === 'Promise' && COMBINATORS.includes(property?.name)
  );
}

/** The nodes around `node`, out to its function or its module. */
function surroundings({ parent }) {
  const isOutermost = parent.type === 'Program' || parent.type.includes('Function');
  return isOutermost ? [parent] : [parent, ...surroundings(parent)];
}

const noAwaitInList = {
  meta: {
    messages: {
      leak: 'An earlier item can reject unhandled during this await. Await before the list, or use .then.',
    },
  },
  create: (context) => ({
    AwaitExpression(node) {
      if (surroundings(node).some(isPromiseList)) context.report({ node, messageId: 'leak' });
    },
  }),
};

const noAwaitOverPromise = {
  meta: {
    messages: {
      leak: '`{{name}}` can reject unhandled during this await. Start it later, or await both together.',
    },
  },
  create(context) {
    const awaits = [];
    const started = [];
    return {
      AwaitExpression: (node) => awaits.push(node),
      'VariableDeclarator[id.type="Identifier"][init.type="CallExpression"]': (node) =>
        started.push(node),
      'Program:exit'() {
        for (const declarator of started) {
          const [{ name, references }] = context.sourceCode.getDeclaredVariables(declarator);
          const use = references.find(({ init }) => !init)?.identifier;
          // Only a promise is used in these ways, so the rule needs no types.
          if (!use || !(use.parent.type === 'AwaitExpression' || isPromiseList(use.parent)))
            continue;
          const node = awaits.find(
            (it) =>
              it.range[0] >= declarator.range[1] &&
              it.range[1] <= use.range[0] &&
              surroundings(it).at(-1) === surroundings(declarator).at(-1),
          );
          if (node) context.report({ node, messageId: 'leak', data: { name } });
        }
      },
    };
  },
};

export default [
  {
    plugins: {
      promises: {
        rules: { 'no-await-in-list': noAwaitInList, 'no-await-over-promise': noAwaitOverPromise },
      },
    },
    rules: { 'promises/no-await-in-list': 'error', 'promises/no-await-over-promise': 'error' },
  },
  {
    // A test may hold a promise while it changes the world, and the runner reports a leak.
    files: ['app/*/{test,e2e}/**'],
    rules: { 'promises/no-await-over-promise': 'off' },
  },
];
