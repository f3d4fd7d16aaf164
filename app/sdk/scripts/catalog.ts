// Renders what Codama leaves out: events, error messages that survive a production build, and a
// description of each account that the SDK's generic fetchers take.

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
  resolveNestedTypeNode,
  visit,
} from 'codama';
import type { Game } from '../src/games';

interface Discriminated {
  readonly name: string;
  readonly discriminator: number[];
}

export interface Idl {
  readonly accounts?: Discriminated[];
  readonly events?: Discriminated[];
  readonly errors?: { code: number; name: string; msg: string }[];
}

export function renderCatalog(game: Game, idl: Idl, program: ProgramNode): string {
  const events = (idl.events ?? []).map((event) => ({ ...event, type: pascalCase(event.name) }));
  const accounts = program.accounts.map((account) => {
    const type = pascalCase(account.name);
    const { discriminator } = idl.accounts?.find((it) => pascalCase(it.name) === type) ?? {};
    return `${camelCase(type)}: accountKind({
      game: '${game}', name: '${type}', discriminator: Uint8Array.of(${String(discriminator)}),
      decoder: client.get${type}Decoder, offsets: ${JSON.stringify(offsets(account, program))},
    }),`;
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

    export interface Events { ${events.map(({ name, type }) => `${name}: client.${type};`).join('\n')} }

    export const events: readonly EventKind[] = [${eventKinds.join('\n')}];

    export const refusals: Refusals = { ${refusals.join('\n')} };
  `;
}

/** Where each address field begins, up to the first field whose size varies. */
function offsets(account: AccountNode, program: ProgramNode): Record<string, number> {
  const linkables = new LinkableDictionary();
  visit(program, getRecordLinkablesVisitor(linkables));
  const sizeOf = getByteSizeVisitor(linkables, { stack: new NodeStack([program]) });
  const found: Record<string, number> = {};
  let offset = 0;
  for (const field of resolveNestedTypeNode(account.data).fields) {
    if (isNode(field.type, 'publicKeyTypeNode')) found[field.name] = offset;
    const size = visit(field.type, sizeOf);
    if (size === null) break;
    offset += size;
  }
  return found;
}
