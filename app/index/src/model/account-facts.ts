// What each account means to the queries. It depends on that account alone, so the order in which
// accounts arrive cannot change the tables.

import { type Address, isSome, type Option, unwrapOption } from '@solana/kit';
import { type Draw, NOBODY, type Program, type Trine } from '@trine/sdk';
import type { AssetKind, Board, ChoreKind } from '@trine/sdk/indexed';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import type { Traits } from '../store/tables';
import { type AccountData, assetKindOf, type NamedKind } from './catalog';
import { accountKeys, walletKey } from './scan-keys';

export interface AssetFacts {
  readonly asset: Address;
  readonly kind: AssetKind;
  readonly power: bigint;
  readonly level: number;
  readonly traits: Traits;
  /** When an egg's draw is due. */
  readonly dueAt?: bigint;
}

export interface Score {
  readonly board: Board | `field ${number}`;
  readonly subject: Address;
  readonly score: bigint;
}

export interface AccountFacts {
  readonly asset?: AssetFacts;
  readonly listing?: { asset: Address; kind: AssetKind; seller: Address; price: bigint } | false;
  readonly offer?:
    | { kind: AssetKind; buyer: Address; asset: Address | null; price: bigint; expiresAt: bigint }
    | false;
  readonly scores?: readonly Score[];
  readonly work?: Partial<Record<ChoreKind, bigint | number | false>>;
  /** What it counts as in the report, besides its asset's kind. */
  readonly counts?: string;
}

type Readers = {
  readonly [P in Program]?: {
    readonly [K in keyof AccountData<P>]?: (
      data: AccountData<P>[K],
      context: { address: Address; trine: Trine },
    ) => AccountFacts | Promise<AccountFacts>;
  };
};

/** The fields that tie an account to a wallet's game state. */
const WALLET_FIELDS = [
  'owner',
  'wallet',
  'leader',
  'heldFor',
  'stationedBy',
  'depositor',
  'attacker',
  'target',
  'marker',
  'occupant',
  'first',
  'second',
  'seller',
  'buyer',
  'pass',
];

export function fieldBoard(field: number): `field ${number}` {
  return `field ${field}`;
}

function drawWork(draw: Option<Draw>): AccountFacts['work'] {
  return { draw: isSome(draw) && draw.value.readyAt };
}

const READERS: Readers = {
  zodiac: {
    card({ mint, owner, state: { stats, place, coolsUntil } }) {
      const { sign, grade, level, attackMilli: score } = stats;
      const band = zodiac.fieldsFor(score)[0] ?? zodiac.FieldKind.Willful;
      const seating = place.__kind === 'Field' ? place.seating : undefined;
      return {
        asset: {
          asset: mint,
          kind: 'card',
          power: score,
          level,
          traits: { sign, grade, level, band, restsUntil: Number(coolsUntil) },
        },
        listing: place.__kind === 'Market' && {
          asset: mint,
          kind: 'card',
          seller: owner,
          price: place.listing.price,
        },
        scores: [
          { board: 'cards', subject: mint, score },
          { board: 'collectors', subject: owner, score },
          ...(seating ? [{ board: fieldBoard(seating.field), subject: mint, score }] : []),
        ],
        work: { seat: seating?.waiting === true && 0 },
      };
    },
    challenge: ({ draw }) => ({ work: { draw: draw.readyAt } }),
    egg: ({ incubation }) => ({
      counts: 'zodiac egg',
      work: { draw: isSome(incubation) && incubation.value.draw.readyAt },
    }),
    lot: ({ leader, bidding }) => ({ work: { lot: leader !== NOBODY && bidding.closesAt } }),
  },

  stargrid: {
    attack: ({ draw }) => ({ work: { draw: draw.readyAt } }),
    cell({ planet, owner, marker, listed, price }, { address: asset }) {
      if (!isSome(planet)) return {};
      const { element, size } = planet.value;
      const traits = { element, marked: Number(marker !== NOBODY) };
      return {
        asset: { asset, kind: 'planet', power: size, level: 0, traits },
        listing: listed && { asset, kind: 'planet', seller: owner, price },
        scores: [{ board: 'planets', subject: asset, score: size }],
      };
    },
    counter({ mint, state, draw }) {
      const { element, role, movePoints: move, defence, luck, attack, size } = state;
      const restsUntil = Number(state.restsUntil);
      const traits = { element, role, move, defence, luck, attack, restsUntil };
      return {
        asset: { asset: mint, kind: 'counter', power: size, level: 0, traits },
        scores: [{ board: 'counters', subject: mint, score: size }],
        work: drawWork(draw),
      };
    },
    async planetOffer({ buyer, terms: { price, expiresAt, hex } }, { trine }) {
      const asset = isSome(hex) ? await stargrid.cellAddress(trine, hex.value) : null;
      return { offer: { kind: 'planet', buyer, asset, price, expiresAt } };
    },
    // These are the last periods in which nothing can be due. The rules decide at the query.
    player({ wallet, state }) {
      const session = state.inCombat ? null : unwrapOption(state.session);
      return {
        counts: 'driver',
        scores: [{ board: 'drivers', subject: wallet, score: state.driverSize }],
        work: session
          ? {
              settle: session.hasNewGrowth ? -1 : state.period,
              evict: state.plan.future.lastPeriod,
            }
          : {},
      };
    },
    stake: ({ minting }) => ({ counts: 'stake', work: { mint: minting && 0 } }),
  },

  modragon: {
    breeding: ({ draw }) => ({ work: { draw: draw.readyAt } }),
    creature(creature) {
      const { mint: asset, generation, draw } = creature;
      const { quality, elements } = modragon.lookOf(creature);
      const dragon = unwrapOption(creature.dragon);
      if (!dragon) {
        // With no dragon and no draw, it is an egg that was burned.
        if (!isSome(draw)) return {};
        const traits = { quality, elements, generation };
        const dueAt = draw.value.dueAt;
        return {
          asset: { asset, kind: 'egg', power: 0n, level: 0, traits, dueAt },
          work: drawWork(draw),
        };
      }
      const { form, potential, star, level, breedings } = dragon;
      const { main, variant } = form;
      const traits = {
        quality,
        main,
        elements,
        variant,
        potential,
        star,
        level,
        breedings,
        generation,
      };
      const power = BigInt(dragon.ability);
      return {
        asset: { asset, kind: 'dragon', power, level, traits },
        scores: [{ board: 'dragons', subject: asset, score: power }],
      };
    },
    player: ({ owner, ranch }) => ({
      scores: [
        { board: 'ranchers', subject: owner, score: ranch.abilities.reduce((a, b) => a + b, 0n) },
      ],
    }),
  },

  market: {
    listing: ({ seller, mint, state: { kind, sold, price } }) => ({
      listing: !sold && { asset: mint, kind: assetKindOf(kind), seller, price },
    }),
    offer: ({ buyer, mint, state: { filled, price, expiresAt, wants } }) => ({
      offer: !filled && {
        kind: wants.__kind.toLowerCase() as AssetKind,
        buyer,
        asset: mint === NOBODY ? null : mint,
        price,
        expiresAt,
      },
    }),
  },

  pass: { keys: () => ({ counts: 'pass' }) },
};

type AnyReader = (data: object, context: object) => AccountFacts | Promise<AccountFacts>;

export async function accountFacts(
  trine: Trine,
  kind: NamedKind,
  address: Address,
  bytes: Uint8Array,
): Promise<AccountFacts & { keys: string[] }> {
  const data = kind.decode(bytes) as Record<string, unknown>;
  const read = (READERS[kind.game] as Partial<Record<string, AnyReader>> | undefined)?.[kind.key];
  const wallets = WALLET_FIELDS.map((field) => data[field]).filter(
    (it): it is Address => typeof it === 'string' && it !== NOBODY,
  );
  return {
    ...(await read?.(data, { address, trine })),
    keys: [...new Set([...accountKeys(kind, bytes), ...wallets.map(walletKey)])],
  };
}
