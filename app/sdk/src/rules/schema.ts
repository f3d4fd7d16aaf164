// The description that crates/rules-wasm prints, with types in serde-reflection's notation.

/** An object with one key. */
export type Named<T> = Readonly<Record<string, T>>;

export type Integer = `${'U' | 'I'}${8 | 16 | 32 | 64 | 128}`;

export type Format =
  | Integer
  | 'UNIT'
  | 'BOOL'
  | 'STR'
  | { readonly TYPENAME: string }
  | { readonly OPTION: Format }
  | { readonly SEQ: Format }
  | { readonly TUPLE: readonly Format[] }
  | { readonly TUPLEARRAY: { readonly CONTENT: Format; readonly SIZE: number } }
  | { readonly NEWTYPESTRUCT: Format }
  | { readonly STRUCT: readonly Named<Format>[] }
  | { readonly ENUM: Readonly<Record<number, Named<Format>>> };

export interface RuleSchema {
  readonly docs?: readonly string[];
  readonly parameters: readonly Named<Format>[];
  readonly output: Format;
}

export interface ModuleSchema {
  readonly rules: Readonly<Record<string, RuleSchema>>;
  readonly types: Readonly<Record<string, Format>>;
}

export function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Fields or parameters, by the names that TypeScript gives them. */
export function fieldsOf(list: readonly Named<Format>[]): [string, Format][] {
  const all = list.flatMap((named) => Object.entries(named));
  return all.map(([name, format]) => [camelCase(name), format]);
}

/** serde's `rename_all` lowers the first letter of a variant, and the generated client does not. */
export function variantsOf(variants: Record<number, Named<Format>>): [string, Format][] {
  const all = fieldsOf(Object.values(variants));
  return all.map(([name, format]) => [name.charAt(0).toUpperCase() + name.slice(1), format]);
}

/** The items of a list or array, and how many there are if that is fixed. */
export function listOf(format: Format): { item: Format; size?: number } | undefined {
  if (typeof format === 'string') return undefined;
  if ('SEQ' in format) return { item: format.SEQ };
  if (!('TUPLEARRAY' in format)) return undefined;
  return { item: format.TUPLEARRAY.CONTENT, size: format.TUPLEARRAY.SIZE };
}
