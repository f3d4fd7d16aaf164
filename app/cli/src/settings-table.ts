import { isAddress } from '@solana/kit';
import { InputError } from '@trine/sdk';

export type SettingValue = string | number | bigint | boolean;

const snakeCase = (key: string): string => key.replace(/[A-Z]/g, (it) => `_${it.toLowerCase()}`);

function entriesOf(value: unknown): [string, unknown][] | undefined {
  return typeof value === 'object' && value !== null ? Object.entries(value) : undefined;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || value instanceof Uint8Array;
}

/** Every setting under its dotted name, as the settings file spells it. A list of numbers is one. */
export function flatten(value: unknown, name = ''): Map<string, SettingValue | SettingValue[]> {
  const entries = entriesOf(value);
  if (!entries) return new Map([[name, value as SettingValue]]);
  if (isList(value) && !entriesOf(value[0])) {
    return new Map([[name, Array.from(value) as SettingValue[]]]);
  }
  const prefix = name === '' ? '' : `${name}.`;
  return new Map(entries.flatMap(([key, item]) => [...flatten(item, prefix + snakeCase(key))]));
}

/** A copy of `settings` with one `name=value` applied. The present value gives the type. */
export function assign<T extends object>(settings: T, assignment: string): T {
  const [, name, text] = /^\s*([^=]+?)\s*=\s*(.*?)\s*$/s.exec(assignment) ?? [];
  if (name === undefined || text === undefined) {
    throw new InputError(`Write each change as name=value, not "${assignment}".`);
  }
  const replace = (present: unknown, [step, ...rest]: readonly string[]): unknown => {
    if (step === undefined) return parseLike(present, name, text);
    const bare = (key: string): string => key.replace(/[_-]/g, '').toLowerCase();
    const [key, item] = entriesOf(present)?.find(([it]) => bare(it) === bare(step)) ?? [];
    if (key === undefined) {
      throw new InputError(`There is no setting ${name}. \`trine settings show\` lists them.`);
    }
    if (!isList(present)) return { ...(present as object), [key]: replace(item, rest) };
    return listLike(present, Array.from(present).with(Number(key), replace(item, rest)), name);
  };
  return replace(settings, name.replace(/\[(\d+)\]/g, '.$1').split('.')) as T;
}

function parseLike(present: unknown, name: string, text: string): unknown {
  if (typeof present === 'string') {
    if (isAddress(text) || !isAddress(present)) return text;
    throw new InputError(`${name} must be a Solana address.`);
  }
  if (typeof present === 'boolean') {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
    throw new InputError(`${name} must be true or false.`);
  }
  if (typeof present === 'number' || typeof present === 'bigint') {
    if (!/^\d+(_\d+)*$/.test(text)) {
      throw new InputError(`${name} must be a whole number in plain digits, not "${text}".`);
    }
    return (typeof present === 'number' ? Number : BigInt)(text.replaceAll('_', ''));
  }
  if (!isList(present) || entriesOf(present[0])) {
    throw new InputError(`${name} is a group of settings. \`trine settings show\` lists them.`);
  }
  const items = text.replace(/^\[\s*|,?\s*\]$/g, '').split(/\s*,\s*|\s+/);
  if (items.length !== present.length) {
    throw new InputError(`${name} takes ${present.length} values, not ${items.length}.`);
  }
  return listLike(
    present,
    items.map((item) => parseLike(present[0], name, item)),
    name,
  );
}

function listLike(present: ArrayLike<unknown>, items: unknown[], name: string): unknown {
  if (!(present instanceof Uint8Array)) return items;
  if (items.some((item) => Number(item) > 255)) {
    throw new InputError(`Each value of ${name} must be at most 255.`);
  }
  return Uint8Array.from(items as number[]);
}

export interface Change {
  readonly name: string;
  readonly from: SettingValue | SettingValue[];
  readonly to: SettingValue | SettingValue[];
}

export function changesBetween(before: object, after: object): Change[] {
  const next = flatten(after);
  return [...flatten(before)].flatMap(([name, from]) => {
    const to = next.get(name) ?? from;
    return String(from) === String(to) ? [] : [{ name, from, to }];
  });
}
