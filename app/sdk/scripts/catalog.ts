// Renders what Codama leaves out: events, error messages that survive a production build, the
// draws' purposes, and a description of each account for the SDK's fetchers and filters.

import {
  type AccountNode,
  camelCase,
  getByteSizeVisitor,
  getRecordLinkablesVisitor,
  isNode,
  LinkableDictionary,
  NodeStack,
  pascalCase,
  type ProgramNode,
  type TypeNode,
  visit,
} from 'codama';
import type { Program } from '../src/programs';

interface Discriminated {
  readonly name: string;
  readonly discriminator: number[];
}

export interface Idl {
  readonly accounts?: Discriminated[];
  readonly events?: Discriminated[];
  readonly constants?: { name: string; value: string }[];
  readonly errors?: { code: number; name: string; msg: string }[];
}

export function renderCatalog(game: Program, idl: Idl, program: ProgramNode): string {
  const events = (idl.events ?? []).map((event) => ({ ...event, type: pascalCase(event.name) }));
  const accounts = program.accounts.map((account) => {
    const type = pascalCase(account.name);
    const { discriminator } = idl.accounts?.find((it) => pascalCase(it.name) === type) ?? {};
    const addresses = offsets(account, program).filter(
      ({ path, type }) => !path.includes('.') && isNode(type, 'publicKeyTypeNode'),
    );
    return `${camelCase(type)}: accountKind({
      game: '${game}', name: '${type}', discriminator: Uint8Array.of(${String(discriminator)}),
      decoder: client.get${type}Decoder, offsets: ${renderOffsets(addresses)},
    }),`;
  });
  const layouts = program.accounts.map(
    (it) => `export const ${it.name}Offsets = ${renderOffsets(offsets(it, program))} as const;`,
  );
  const purposes = (idl.constants ?? []).flatMap(({ name, value }) => {
    if (!name.endsWith('_DRAW')) return [];
    const purpose = Buffer.from(JSON.parse(value) as number[]).toString();
    return `export const ${name} = ${JSON.stringify(purpose)};`;
  });
  const eventKinds = events.map(
    ({ name, type, discriminator }) =>
      `{ name: '${name}', discriminator: Uint8Array.of(${String(discriminator)}), decoder: client.get${type}Decoder },`,
  );
  const refusals = (idl.errors ?? []).map(
    ({ code, name, msg }) => `${code}: ${JSON.stringify({ reason: name, message: msg })},`,
  );
  return `// Generated from idl/${game}.json by \`npm run generate\`. Do not edit.

    import { accountKind, type EventKind, type Refusals } from '../../kinds';
    import * as client from './index';

    export const accounts = { ${accounts.join('\n')} };

    ${layouts.join('\n\n')}

    ${purposes.join('\n')}

    export interface Events { ${events.map(({ name, type }) => `${name}: client.${type};`).join('\n')} }

    export const events: readonly EventKind[] = [${eventKinds.join('\n')}];

    export const refusals: Refusals = { ${refusals.join('\n')} };
  `;
}

interface Offset {
  /** Such as `state.place.field.seating`, where `field` is a variant. */
  readonly path: string;
  readonly type: TypeNode;
  readonly at: number;
}

function renderOffsets(found: readonly Offset[]): string {
  return JSON.stringify(Object.fromEntries(found.map(({ path, at }) => [path, at])));
}

/** Where each field begins, at any depth, up to the first one whose size varies. */
function offsets(account: AccountNode, program: ProgramNode): Offset[] {
  const linkables = new LinkableDictionary();
  visit(program, getRecordLinkablesVisitor(linkables));
  const sizeOf = getByteSizeVisitor(linkables, { stack: new NodeStack([program]) });
  const found: Offset[] = [];
  const walk = (node: TypeNode, above: string, at: number): void => {
    const link = isNode(node, 'definedTypeLinkNode') && node.name;
    const type = program.definedTypes.find(({ name }) => name === link)?.type ?? node;
    if (isNode(type, 'enumTypeNode')) {
      for (const it of type.variants) {
        if (isNode(it, 'enumStructVariantTypeNode')) walk(it.struct, `${above}${it.name}.`, at + 1);
      }
    }
    for (const field of isNode(type, 'structTypeNode') ? type.fields : []) {
      found.push({ path: above + field.name, type: field.type, at });
      walk(field.type, `${above}${field.name}.`, at);
      const size = visit(field.type, sizeOf);
      if (size === null) break;
      at += size;
    }
  };
  walk(account.data, '', 0);
  return found;
}
