// Makes each game's client from its IDL, and inlines the rules' WASM.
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
  isNode,
  setFixedAccountSizesVisitor,
  transformU8ArraysToBytesVisitor,
} from 'codama';
import { format } from 'prettier';
import { type Game, GAMES } from '../src/games';
import { type Idl, renderCatalog } from './catalog';

const SDK = join(import.meta.dirname, '..');
const ROOT = join(SDK, '../..');
const STYLE = { printWidth: 100, singleQuote: true };

/** `struct Attack(u64)` becomes a `bigint`, as it does in the rules' WASM. */
const unwrapNewtypes = bottomUpTransformerVisitor([
  (node) => {
    if (!isNode(node, 'definedTypeNode') || !isNode(node.type, 'tupleTypeNode')) return node;
    const [only, ...others] = node.type.items;
    return only && others.length === 0 ? definedTypeNode({ ...node, type: only }) : node;
  },
]);

async function generateClient(game: Game): Promise<void> {
  const idl = JSON.parse(readFileSync(join(ROOT, `idl/${game}.json`), 'utf8')) as Idl;
  // Without their list, events become ordinary types with codecs. The catalog does the rest.
  const trimmed = { ...idl, events: [], errors: [] } as unknown as AnchorIdl;
  // Codama's default passes are left out. One derives PDAs from the IDL's program id even when the
  // caller names another, and one assumes SPL Token for any account called `tokenProgram`.
  const codama = createFromRoot(rootNodeFromAnchorWithoutDefaultVisitor(trimmed));
  codama.update(unwrapNewtypes);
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
  const program = join(draft, `programs/${game}.ts`);
  writeFileSync(
    program,
    readFileSync(program, 'utf8').replace(/\nexport type \w+Plugin = [^]*/, ''),
  );
  const catalog = renderCatalog(game, idl, codama.getRoot().program);
  const formatted = await format(catalog, { ...STYLE, parser: 'typescript' });
  writeFileSync(join(draft, 'catalog.ts'), formatted);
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
  const wasm = join(ROOT, 'target/wasm/trine_rules.wasm');
  if (!existsSync(wasm)) {
    console.error('The rules are not compiled yet. Run `cargo xtask build`.');
    process.exit(1);
  }
  const source = `export const RULES_WASM_BASE64: string = '${readFileSync(wasm, 'base64')}';\n`;
  update(join(SDK, 'src/rules/generated/wasm.ts'), source);
}

await Promise.all(GAMES.map(generateClient));
inlineRules();
