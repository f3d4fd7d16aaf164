import { isDeepStrictEqual } from 'node:util';
import { InputError, messageOf } from '@trine/sdk';
import { snakeCase } from './fields';

export class SettingsError extends InputError {
  readonly problems: readonly string[];

  constructor(problems: readonly string[]) {
    const distinct = [...new Set(problems)];
    super(['Nothing was sent. Mend these first:', ...distinct].join('\n  - '));
    this.problems = distinct;
  }
}

/** Gathers what is wrong, so that a studio sees all of it in one run. */
export class Problems {
  readonly all: string[] = [];

  add(setting: string, problem: string): void {
    this.all.push(`${setting}: ${problem}`);
  }

  /** Runs a check, and notes what it throws against `setting`. */
  check<T>(setting: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.add(setting, messageOf(error));
      return undefined;
    }
  }

  /** The rules judge a whole table, so this names the key that they refuse alike on its own. */
  checkTable<T>(table: string, chosen: T, standard: T, check: (table: T) => unknown): void {
    const refusalOf = (value: unknown): string | undefined => {
      try {
        return void check(value as T);
      } catch (error) {
        return messageOf(error);
      }
    };
    const refusal = refusalOf(chosen);
    if (refusal === undefined) return;
    const suspects = refusalOf(standard) ? [] : eachAlone(chosen, standard);
    const [key = ''] = suspects.find(([, alone]) => refusalOf(alone) === refusal) ?? [];
    this.add(table + key, refusal);
  }
}

/** For each key, its path, and `standard` with only that key as in `chosen`. */
function eachAlone(chosen: unknown, standard: unknown): [string, unknown][] {
  if (Object.getPrototypeOf(standard) !== Object.prototype) return [['', chosen]];
  return Object.entries(standard as object).flatMap(([key, value]) =>
    eachAlone((chosen as Record<string, unknown>)[key], value).map(
      ([path, alone]): [string, unknown] => [
        `.${snakeCase(key)}${path}`,
        { ...(standard as object), [key]: alone },
      ],
    ),
  );
}

/** The settings in which `actual` is not as `wanted`, by their names in the file. */
export function differences(wanted: object, actual: object): string {
  return Object.entries(wanted)
    .filter(([key, value]) => !isDeepStrictEqual(value, (actual as Record<string, unknown>)[key]))
    .map(([key]) => snakeCase(key))
    .join(', ');
}
