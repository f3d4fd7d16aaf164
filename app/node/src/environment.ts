import { resolve } from 'node:path';

import { InputError, parseAmount, tokenBySymbol, type Trine } from '@trine/sdk';

type Variables = Readonly<Record<string, string | undefined>>;

/** The server's settings, from environment variables: those keep keyed URLs out of `ps` and git. */
export class Environment {
  constructor(
    private readonly variables: Variables,
    readonly cwd: string,
  ) {}

  optional(name: string): string | undefined {
    return this.variables[name]?.trim().replace(/^(["'])(.*)\1$/, '$2') || undefined;
  }

  required(name: string, meaning: string): string {
    const value = this.optional(name);
    if (value === undefined) throw new InputError(`Set ${name} to ${meaning}.`);
    return value;
  }

  path(name: string): string | undefined {
    const value = this.optional(name);
    return value === undefined ? undefined : resolve(this.cwd, value);
  }

  integer(name: string, fallback: number, min: number, max: number): number {
    const text = this.optional(name) ?? `${fallback}`;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InputError(`${name} must be a whole number from ${min} to ${max}.`);
  }

  /** One of a few words, in any case. The first is the default. */
  choice<Word extends string>(name: string, ...words: [Word, ...Word[]]): Word {
    const text = this.optional(name)?.toLowerCase() ?? words[0];
    const word = words.find((it) => it === text);
    if (word) return word;
    throw new InputError(`${name} must be ${words.join(' or ')}.`);
  }

  /** `MST=5000 USDT=100`, as base units by symbol. */
  amounts(name: string, trine: Trine): Record<string, bigint> {
    const entries = (this.optional(name) ?? '').split(/[,;]?\s+|[,;](?=[A-Za-z])/).filter(Boolean);
    return Object.fromEntries(
      entries.map((entry) => {
        const [symbol = '', amount] = entry.split('=');
        if (amount === undefined) throw new InputError(`Write ${name} like MST=5000 USDT=100.`);
        const token = tokenBySymbol(trine, symbol);
        if (!token.test) throw new InputError(`${name} names ${symbol}, which is not a test mint.`);
        return [token.symbol, parseAmount(amount, token.decimals)];
      }),
    );
  }
}
