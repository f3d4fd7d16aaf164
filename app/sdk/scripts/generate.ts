// Makes each program's client and flat IDL from its IDL, and inlines the rules' WASM with their types.
//
// The root package.json holds Codama at 1.9: later nodes omit empty lists, and the renderer fails.

import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type AnchorIdl, rootNodeFromAnchorWithoutDefaultVisitor } from '@codama/nodes-from-anchor';
import { renderVisitor } from '@codama/renderers-js';
import {
  bottomUpTransformerVisitor,
  createFromRoot,
  definedTypeNode,
  instructionAccountNode,
  isNode,
  setFixedAccountSizesVisitor,
  transformU8ArraysToBytesVisitor,
} from 'codama';
import { format } from 'prettier';
import { type Program, PROGRAMS } from '../src/programs';
import type { ModuleSchema } from '../src/rules/schema';
import { type Idl, renderCatalog } from './catalog';
import { flatten, type GroupedIdl } from './flat-idl';
import { renderSignatures } from './signatures';

const SDK = join(import.meta.dirname, '..');
const ROOT = join(SDK, '../..');
const STYLE = { printWidth: 100, singleQuote: true };
const RULES = join(ROOT, 'target/wasm/trine_rules');

if (!existsSync(`${RULES}.json`)) {
  console.error('The rules are not compiled yet. Run `cargo xtask build`.');
  process.exit(1);
}
const schemas = JSON.parse(readFileSync(`${RULES}.json`, 'utf8')) as Record<
  Program | 'shared',
  ModuleSchema
>;

/** `struct Attack(u64)` becomes a `bigint`, as it does in the rules' WASM. */
const unwrapNewtypes = bottomUpTransformerVisitor([
  (node) => {
    if (!isNode(node, 'definedTypeNode') || !isNode(node.type, 'tupleTypeNode')) return node;
    const [only, ...others] = node.type.items;
    return only && others.length === 0 ? definedTypeNode({ ...node, type: only }) : node;
  },
]);

/** An optional account that is left out stays absent, even where the IDL says how to derive it. */
const keepOptionalsAbsent = bottomUpTransformerVisitor([
  (node) =>
    isNode(node, 'instructionAccountNode') && node.isOptional
      ? instructionAccountNode({ ...node, defaultValue: undefined })
      : node,
]);

function pretty(source: string): Promise<string> {
  return format(source, { ...STYLE, parser: 'typescript' });
}

/** The client numbers its enum of instructions in this order, so the released ones come first. */
function releasedFirst(game: Program, { instructions }: GroupedIdl): GroupedIdl['instructions'] {
  const file = join(ROOT, `idl/released/${game}.json`);
  if (!existsSync(file)) return instructions;
  const released = (JSON.parse(readFileSync(file, 'utf8')) as GroupedIdl).instructions;
  const places = new Map(released.map(({ name }, place) => [name, place]));
  const placeOf = (name: string): number => places.get(name) ?? places.size;
  return [...instructions].sort((a, b) => placeOf(a.name) - placeOf(b.name));
}

async function generateClient(game: Program): Promise<void> {
  const idl = JSON.parse(readFileSync(join(ROOT, `idl/${game}.json`), 'utf8')) as Idl & GroupedIdl;
  update(join(ROOT, `idl/flat/${game}.json`), `${JSON.stringify(flatten(idl), null, 2)}\n`);
  // Without their list, events become ordinary types with codecs. The catalog does the rest.
  const trimmed = {
    ...idl,
    instructions: releasedFirst(game, idl),
    events: [],
    errors: [],
    constants: [],
  } as unknown as AnchorIdl;
  // Codama's default passes are left out. One derives PDAs from the IDL's program id even when the
  // caller names another, and one assumes SPL Token for any account called `tokenProgram`.
  const codama = createFromRoot(rootNodeFromAnchorWithoutDefaultVisitor(trimmed));
  codama.update(unwrapNewtypes);
  codama.update(keepOptionalsAbsent);
  codama.update(setFixedAccountSizesVisitor());
  codama.update(transformU8ArraysToBytesVisitor());
  const draft = mkdtempSync(join(tmpdir(), 'trine-client-'));
  await codama.accept(
    renderVisitor(draft, {
      generatedFolder: '.',
      kitImportStrategy: 'rootOnly',
      prettierOptions: STYLE,
      syncPackageJson: false,
    }),
  );
  // The Kit plugin at the end of this file is tied to the IDL's program id, and to an older Kit.
  const plugin = join(draft, `programs/${game}.ts`);
  writeFileSync(plugin, readFileSync(plugin, 'utf8').replace(/\nexport type \w+Plugin = [^]*/, ''));
  const { program } = codama.getRoot();
  const signatures = (module: Program | 'shared', clientPath: string): Promise<string> =>
    pretty(renderSignatures({ module, schema: schemas[module], program, clientPath }));
  writeFileSync(join(draft, 'catalog.ts'), await pretty(renderCatalog(game, idl, program)));
  writeFileSync(join(draft, 'rules.ts'), await signatures(game, './index'));
  // As in src/shared.ts, Zodiac's copy of the shared types serves every game.
  if (game === 'zodiac') {
    const shared = await signatures('shared', '../../zodiac/generated');
    update(join(SDK, 'src/rules/generated/rules.ts'), shared);
  }
  mirror(draft, join(SDK, 'src', game, 'generated'));
  rmSync(draft, { recursive: true });
}

/** Touches only what changed, so that a running dev server or test never finds the client gone. */
function mirror(from: string, to: string): void {
  const sources = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((it) => it.endsWith('.ts'));
  const wanted = sources(from);
  for (const name of wanted) update(join(to, name), readFileSync(join(from, name), 'utf8'));
  for (const name of sources(to)) if (!wanted.includes(name)) rmSync(join(to, name));
}

function update(file: string, text: string): void {
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function inlineRules(): void {
  const schema = JSON.stringify(schemas, (key, value: unknown) =>
    key === 'docs' && Array.isArray(value) ? undefined : value,
  );
  const source = `import type { ModuleSchema } from '../schema';
export const RULES_SCHEMA: Record<'${Object.keys(schemas).join("' | '")}', ModuleSchema> = ${schema};
export const RULES_WASM_BASE64: string = '${readFileSync(`${RULES}.wasm`, 'base64')}';
`;
  update(join(SDK, 'src/rules/generated/module.ts'), source);
}

await Promise.all(PROGRAMS.map(generateClient));
inlineRules();
