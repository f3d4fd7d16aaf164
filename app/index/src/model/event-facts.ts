// What each event means to the inbox, the sales and the report. It depends on that event alone, so
// a fork can take it back exactly.

import { type Address, isSome, unwrapOption } from '@solana/kit';
import {
  findAddress,
  type Game,
  type GameEvents,
  type Program,
  programAddress,
  type Trine,
  type TrineEvent,
} from '@trine/sdk';
import { ASSET_GAMES, type AssetKind, type NoticeKind } from '@trine/sdk/indexed';
import { cellAddress, Element, elementKey, generated, otherElement } from '@trine/sdk/stargrid';
import { Currency, lotAddress } from '@trine/sdk/zodiac';
import { assetKindOf } from './catalog';
import { PRICED_IN, type TokenRef } from './tokens';

export type Amount = readonly [token: TokenRef, amount: bigint];
export type FlowMetric = 'revenue' | 'issued' | 'sinks';

export interface NoticeFacts {
  readonly wallet: Address;
  readonly kind: NoticeKind;
  readonly who?: Address;
  readonly asset?: Address;
  readonly amounts?: readonly Amount[];
  readonly lot?: Address;
}

export interface SaleFacts {
  readonly kind: AssetKind;
  readonly asset: Address;
  readonly seller: Address;
  readonly buyer: Address;
  readonly token: TokenRef;
  readonly price: bigint;
  readonly fee: bigint;
}

export interface EventFacts {
  /** The wallet that chose to do it. */
  readonly actor?: Address;
  /** By default, the event's own program. */
  readonly game?: Game;
  readonly flows?: readonly (readonly [metric: FlowMetric, source: string, ...Amount])[];
  readonly notices?: readonly NoticeFacts[];
  readonly sale?: SaleFacts;
}

type Readers = {
  readonly [P in Program]?: {
    readonly [N in keyof GameEvents[P]]?: (
      data: GameEvents[P][N],
      trine: Trine,
    ) => EventFacts | Promise<EventFacts>;
  };
};

const { ExitCause } = generated;

const byOwner = ({ owner }: { owner: Address }): EventFacts => ({ actor: owner });
const byWallet = ({ wallet }: { wallet: Address }): EventFacts => ({ actor: wallet });
const bySeller = ({ seller }: { seller: Address }): EventFacts => ({ actor: seller });
const byBuyer = ({ buyer }: { buyer: Address }): EventFacts => ({ actor: buyer });
const atStall =
  <Role extends string>(role: Role) =>
  (data: Record<Role, Address> & Pick<GameEvents['market']['Sold'], 'kind'>): EventFacts => ({
    actor: data[role],
    game: ASSET_GAMES[assetKindOf(data.kind)],
  });

const currency = (it: Currency): TokenRef => (it === Currency.Mst ? 'mst' : 'usdt');

/** The side that was not there is told, and the other is the one that acted. */
function traded(sale: SaleFacts, proceeds: bigint, byOffer: boolean): EventFacts {
  const { seller, buyer, asset, token, price } = sale;
  const notice: NoticeFacts = byOffer
    ? { wallet: buyer, kind: 'bought', who: seller, asset, amounts: [[token, price]] }
    : { wallet: seller, kind: 'sold', who: buyer, asset, amounts: [[token, proceeds]] };
  return { sale, actor: byOffer ? seller : buyer, notices: [notice] };
}

const READERS: Readers = {
  zodiac: {
    AirdropClaimed: byOwner,
    async BidPlaced({ bidder, number, outbid }, trine) {
      const wallet = unwrapOption(outbid);
      if (!wallet || wallet === bidder) return { actor: bidder };
      const lot = await lotAddress(trine, number);
      return { actor: bidder, notices: [{ wallet, kind: 'outbid', who: bidder, lot }] };
    },
    CardChallenged: byOwner,
    CardDelisted: bySeller,
    CardListed: bySeller,
    CardRecycled: ({ owner, payout }) => ({
      actor: owner,
      flows: [
        ['issued', 'recycling', 'mst', payout.mst],
        ['issued', 'recycling', 'usdt', payout.usdt],
      ],
    }),
    CardRepriced: bySeller,
    CardShielded: byOwner,
    async CardSold({ seller, buyer, mint: asset, sale: { cost, fee, proceeds }, ...paid }, trine) {
      const token = currency(paid.currency);
      const flows = [['revenue', 'market fees', token, fee]] as const;
      // The market buys a card here for an offer, and logs that sale itself.
      const hasMarket = programAddress(trine.deployment, 'market') !== undefined;
      if (hasMarket && buyer === (await findAddress(trine, 'market', 'config'))) return { flows };
      const sale = { kind: 'card', asset, seller, buyer, token, price: cost, fee } as const;
      return { ...traded(sale, proceeds, false), flows };
    },
    CardUpgraded: ({ owner, cost }) => ({
      actor: owner,
      flows: [['revenue', 'upgrades', 'mst', cost]],
    }),
    CradleUsed: byOwner,
    CreditClaimed: byOwner,
    EggIncubated: byOwner,
    ExitRequested: byOwner,
    FieldJoined: byOwner,
    FightSettled({ owner, bout, fight }) {
      if (!isSome(fight)) return {};
      const { opponentOwner: wallet, opponentMint: asset, duel } = fight.value;
      const kind = duel.challengerWon ? 'defeated' : 'attacked';
      return {
        flows: [['revenue', 'challenge fees', 'mst', bout.fee]],
        notices: [{ wallet, kind, who: owner, asset }],
      };
    },
    LotWon: ({ price }) => ({ flows: [['revenue', 'egg auctions', 'mst', price]] }),
    MiningClaimed: ({ owner, amount }) => ({
      actor: owner,
      flows: [['issued', 'mining', 'mst', amount]],
    }),
    PropsBought: ({ owner, cost, ...paid }) => ({
      actor: owner,
      flows: [['revenue', 'props', currency(paid.currency), cost]],
    }),
    WaterDrunk: byOwner,
  },

  stargrid: {
    AttackSettled({ attacker: who, target: wallet, spoils }) {
      if (!isSome(spoils)) return { notices: [{ wallet, kind: 'attacked', who }] };
      const amounts = Object.entries(spoils.value.loot) as [TokenRef, bigint][];
      return { notices: [{ wallet, kind: 'defeated', who, amounts }] };
    },
    AttackStarted: ({ attacker }) => ({ actor: attacker }),
    CounterJumped: byWallet,
    CounterLeft: ({ wallet, mint, cause }) =>
      cause === ExitCause.Evicted
        ? { notices: [{ wallet, kind: 'evicted', asset: mint }] }
        : { actor: cause === ExitCause.LoggedOut ? wallet : undefined },
    CounterMoved: byWallet,
    DriverCreated: byWallet,
    EarningsWithdrawn: ({ wallet, element, amount }) => ({
      actor: wallet,
      flows: [['issued', 'production', elementKey(element), amount]],
    }),
    FuelPaid: ({ wallet, element, payment: { fromWallet } }) => ({
      actor: wallet,
      flows: [
        ['sinks', 'fuel', element === Element.Water ? 'blight' : 'bdark', fromWallet.bridged],
        ['sinks', 'fuel', elementKey(otherElement(element)), fromWallet.native],
      ],
    }),
    LiquidityStaked: ({ depositor }) => ({ actor: depositor }),
    LoggedIn: byWallet,
    PlanetChosen: byWallet,
    PlanetDelisted: bySeller,
    PlanetFounded: byOwner,
    PlanetListed: bySeller,
    PlanetMarked: ({ marker }) => ({ actor: marker }),
    PlanetOfferCancelled: byBuyer,
    PlanetOffered: byBuyer,
    PlanetProceedsClaimed: byWallet,
    async PlanetSold({ seller, buyer, hex, price, fee, offer }, trine) {
      const asset = await cellAddress(trine, hex);
      const sale = { kind: 'planet', asset, seller, buyer, token: 'planets', price, fee } as const;
      return {
        ...traded(sale, price - fee, isSome(offer)),
        flows: [['revenue', 'market fees', 'planets', fee]],
      };
    },
    Prepaid: byWallet,
    StakeReturned: ({ depositor }) => ({ actor: depositor }),
    TokenIssued: ({ element, amount }) => ({
      flows: [['issued', 'opening supply', elementKey(element), amount]],
    }),
    TrustChanged: byWallet,
  },

  modragon: {
    BreedingBegun: ({ owner, price }) => ({
      actor: owner,
      flows: [['revenue', 'breeding', 'gem', price]],
    }),
    EggBought: ({ buyer, price }) => ({
      actor: buyer,
      flows: [['revenue', 'genesis eggs', 'gem', price]],
    }),
    Grown: ({ owner, habitat, stonesBurned }) => ({
      actor: owner,
      flows: [['sinks', 'growth', `stone ${habitat}`, stonesBurned]],
    }),
    Recalled: byOwner,
    Stationed: byOwner,
    StonesClaimed: ({ owner, habitat, amount }) => ({
      actor: owner,
      flows: [['issued', 'mining', `stone ${habitat}`, amount]],
    }),
  },

  market: {
    Delisted: atStall('seller'),
    Listed: atStall('seller'),
    NftClaimed: atStall('buyer'),
    OfferCancelled: atStall('buyer'),
    OfferMade: atStall('buyer'),
    ProceedsClaimed: atStall('seller'),
    Repriced: atStall('seller'),
    Sold({ seller, buyer, mint: asset, offer, sale: { price, fee, royalty, proceeds }, ...sold }) {
      const kind = assetKindOf(sold.kind);
      const token = PRICED_IN[kind];
      return {
        ...traded({ kind, asset, seller, buyer, token, price, fee }, proceeds, isSome(offer)),
        game: ASSET_GAMES[kind],
        // Zodiac takes a card's fee, and logs it.
        flows: [
          ['revenue', 'market fees', token, kind === 'card' ? 0n : fee],
          ['revenue', 'royalties', token, royalty],
        ],
      };
    },
  },
};

type AnyReader = (data: object, trine: Trine) => EventFacts | Promise<EventFacts>;

export async function eventFacts(trine: Trine, event: TrineEvent): Promise<EventFacts> {
  const readers = READERS[event.game] as Partial<Record<string, AnyReader>> | undefined;
  return (await readers?.[event.name]?.(event.data, trine)) ?? {};
}
