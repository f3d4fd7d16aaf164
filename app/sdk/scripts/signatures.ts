// Renders the type of each rule, from the description that crates/rules-wasm prints.

import { type ProgramNode, pascalCase } from 'codama';
import {
  camelCase,
  fieldsOf,
  type Format,
  listOf,
  type ModuleSchema,
  variantsOf,
} from '../src/rules/schema';

/** A parameter takes more than a result gives. A field of a declared type serves as both. */
type Use = 'parameter' | 'result' | 'field';

export interface Signatures {
  readonly module: string;
  readonly schema: ModuleSchema;
  /** The program whose generated types the rules share, and the folder that they are in. */
  readonly program: ProgramNode;
  readonly clientPath: string;
}

export function renderSignatures({ module, schema, program, clientPath }: Signatures): string {
  const { rules, types } = schema;
  const inClient = new Map(program.definedTypes.map((it) => [pascalCase(it.name) as string, it]));
  const definition = (name: string): Format => types[name] as Format;
  const returned = new Set(Object.values(rules).flatMap(({ output }) => namesIn(output)));

  /** Every type that a value of `format` is built from. */
  function namesIn(format: Format): string[] {
    const names = [...JSON.stringify(format).matchAll(/"TYPENAME":"(\w+)"/g)];
    return names.flatMap(([, name = '']) => [name, ...namesIn(definition(name))]);
  }

  /** If the client's type differs, as after a serde rename, the two must not pass for each other. */
  function isClients(name: string): boolean {
    return [name, ...namesIn(definition(name))].every((part) => {
      const [ours, theirs] = [definition(part), inClient.get(part)?.type];
      if (!theirs || typeof ours === 'string') return false;
      const members = 'fields' in theirs ? theirs.fields : 'variants' in theirs && theirs.variants;
      const listed = 'STRUCT' in ours ? ours.STRUCT : 'ENUM' in ours && Object.values(ours.ENUM);
      const spelt = (names: string[]): string => names.join().toLowerCase();
      return (
        spelt(fieldsOf(listed || []).map(([it]) => it)) ===
        spelt((members || []).map((it) => it.name))
      );
    });
  }

  function reference(name: string, use: Use): string {
    if (name === 'Address') return 'kit.Address';
    if (!isClients(name)) return name;
    // The client's own type has Kit's `Option` where a rule gives `null`. Its `Args` takes either.
    const parts = [name, ...namesIn(definition(name))].map(definition);
    const takesArgs = use === 'parameter' || JSON.stringify(parts).includes('"OPTION"');
    return `client.${name}${takesArgs ? 'Args' : ''}`;
  }

  function typeOf(format: Format, use: Use): string {
    if (typeof format === 'string') {
      const plain: Record<string, string> = { UNIT: 'null', BOOL: 'boolean', STR: 'string' };
      return plain[format] ?? (Number(format.slice(1)) > 32 ? 'bigint' : 'number');
    }
    const list = listOf(format);
    if (list?.item === 'U8') return use === 'result' ? 'Uint8Array' : 'kit.ReadonlyUint8Array';
    if (list) {
      const item = typeOf(list.item, use);
      if (use !== 'result') return `readonly (${item})[]`;
      // serde does not tell a pair from an array of two.
      return list.size === 2 ? `[${item}, ${item}]` : `(${item})[]`;
    }
    if ('TYPENAME' in format) return reference(format.TYPENAME, use);
    if ('NEWTYPESTRUCT' in format) return typeOf(format.NEWTYPESTRUCT, use);
    if ('TUPLE' in format) return `[${format.TUPLE.map((it) => typeOf(it, use)).join()}]`;
    if ('OPTION' in format) {
      const inner = typeOf(format.OPTION, use);
      return use === 'parameter' ? `kit.OptionOrNullable<${inner}>` : `${inner} | null`;
    }
    throw new Error(`${module}: a rule cannot take or give ${JSON.stringify(format)}.`);
  }

  /** In a type that only goes in, an optional number can be left out, and Kit's `Option` serves. */
  function field([name, format]: [string, Format], onlyGoesIn: boolean): string {
    const inner = onlyGoesIn && typeof format === 'object' && 'OPTION' in format && format.OPTION;
    const type = typeOf(inner || format, 'field');
    if (typeof inner === 'string') return `readonly ${name}?: ${type} | null;`;
    if (inner && type.startsWith('client.'))
      return `readonly ${name}: kit.OptionOrNullable<${type}>;`;
    return `readonly ${name}: ${typeOf(format, 'field')};`;
  }

  function declaration(name: string): string {
    const format = definition(name);
    if (typeof format === 'object' && 'STRUCT' in format) {
      const fields = fieldsOf(format.STRUCT).map((it) => field(it, !returned.has(name)));
      return `export interface ${name} { ${fields.join('\n')} }`;
    }
    const variants = typeof format === 'object' && 'ENUM' in format && variantsOf(format.ENUM);
    if (variants && variants.every(([, it]) => it === 'UNIT')) {
      return `export enum ${name} { ${variants.map(([it]) => it).join()} }`;
    }
    return `export type ${name} = ${typeOf(format, 'field')};`;
  }

  const own = Object.keys(types).filter((name) => name !== 'Address' && !isClients(name));
  const functions = Object.entries(rules).map(([name, { docs = [], parameters, output }]) => {
    const list = fieldsOf(parameters).map(
      ([it, format]) => `${it}: ${typeOf(format, 'parameter')}`,
    );
    return `${docs.length > 0 ? `/**${docs.join('')} */` : ''}
      export const ${camelCase(name)} =
        rule<[${list.join()}], ${typeOf(output, 'result')}>('${module}', '${name}');`;
  });
  return `// Generated from crates/rules-wasm by \`npm run generate\`. Do not edit.

    import type * as kit from '@solana/kit';
    import { rule } from '../../rules/call';
    import type * as client from '${clientPath}';

    ${[...own.map(declaration), ...functions].join('\n\n')}
  `;
}
