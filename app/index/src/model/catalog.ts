import { containsBytes, type ReadonlyUint8Array } from '@solana/kit';
import type { AccountKind, Program } from '@trine/sdk';
import { type AssetKind, CATALOGS } from '@trine/sdk/indexed';
import type { GameEvents } from '@trine/sdk';

type Kinds<P extends Program> = (typeof CATALOGS)[P]['accounts'];

/** Each of a program's accounts as decoded, by its key in the catalog. */
export type AccountData<P extends Program> = {
  [K in keyof Kinds<P>]: Kinds<P>[K] extends {
    decoder: () => { decode: (bytes: never) => infer T };
  }
    ? T
    : never;
};

export interface NamedKind extends AccountKind<object, string> {
  /** Its key in the catalog, such as `periodLedger`. */
  readonly key: string;
  readonly decode: (data: ReadonlyUint8Array) => object;
}

const KINDS = new Map<Program, NamedKind[]>();

export function accountKinds(program: Program): readonly NamedKind[] {
  let kinds = KINDS.get(program);
  if (!kinds) {
    const catalog = CATALOGS[program].accounts as Record<string, AccountKind<object, string>>;
    kinds = Object.entries(catalog).map(([key, kind]) => {
      const decoder = kind.decoder();
      return { ...kind, key, decode: (data) => decoder.decode(data) };
    });
    KINDS.set(program, kinds);
  }
  return kinds;
}

export function kindOfData(program: Program, data: ReadonlyUint8Array): NamedKind | undefined {
  return accountKinds(program).find(({ discriminator }) => containsBytes(data, discriminator, 0));
}

export function eventNames(program: Program): string[] {
  return CATALOGS[program].events.map(({ name }) => name);
}

type MarketKind = GameEvents['market']['Sold']['kind'];

/** In the order of the market's `Kind`. */
const MARKET_KINDS = ['dragon', 'egg', 'counter', 'card'] as const;

export function assetKindOf(kind: MarketKind): AssetKind {
  return MARKET_KINDS[kind];
}
