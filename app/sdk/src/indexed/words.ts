// Each event as a sentence, for the inbox, histories and `trine history`.

import { type Address, getAddressDecoder, isSome, unwrapOption } from '@solana/kit';
import { formatSol, formatTokens } from '../amounts';
import type { GameEvents } from '../catalogs';
import type { Deployment, Token } from '../deployment';
import type { TrineEvent } from '../events';
import { NOBODY } from '../governance';
import { Kind } from '../market/generated';
import { dragonName } from '../modragon/creatures';
import { Habitat, Quality } from '../modragon/generated';
import { stone } from '../modragon/rules';
import { CURRENCY_SYMBOL } from '../modragon/tokens';
import { type Identity, OwnerKind } from '../pass/generated';
import type { Program } from '../programs';
import { elementSymbols } from '../stargrid/elements';
import { Attribute, type Element, ExitCause, type Fuel, Role } from '../stargrid/generated';
import { hexName } from '../stargrid/map';
import { cardName, formatAttack } from '../zodiac/cards';
import { Currency, FieldKind, Incubator, type Stats } from '../zodiac/generated';
import { PROP_NAMES } from '../zodiac/shop';

export interface Telling {
  /** Is called "you". */
  readonly viewer?: Address;
  /** Gives addresses whole, and not as `7xKX…sAsU`. */
  readonly wholeAddresses?: boolean;
  /** What planets sell for. By default, WATER. */
  readonly planetToken?: Token;
}

interface Voice {
  readonly who: (wallet: Address) => string;
  readonly whose: (wallet: Address) => string;
  readonly name: (address: Address) => string;
  readonly money: (amount: bigint, symbol: string) => string;
  /** Those that are not zero. */
  readonly sums: (amounts: Readonly<Record<string, bigint>>) => string;
  readonly planetMoney: (amount: bigint) => string;
}

type Sentences<P extends Program> = {
  readonly [Name in keyof GameEvents[P]]?: (data: GameEvents[P][Name], voice: Voice) => string;
};

const symbolOf = (currency: Currency): string => (currency === Currency.Mst ? 'MST' : 'USDT');
const card = (stats: Stats): string =>
  `${cardName(stats)} with ${formatAttack(stats.attackMilli)} attack`;
const swing = (before: Stats, after: Stats): string =>
  `${cardName(before)} (attack ${formatAttack(before.attackMilli)} to ${formatAttack(after.attackMilli)})`;

const REFRESHES: Pick<Sentences<'zodiac'>, 'NftRefreshed' | 'UriRefreshed'> = {
  NftRefreshed: (e, v) =>
    `the name and picture that wallets show for ${v.name(e.mint)} were brought up to date`,
  UriRefreshed: (e, v) =>
    `the picture that wallets show for ${v.name(e.mint)} was brought up to date`,
};

const ZODIAC: Sentences<'zodiac'> = {
  ...REFRESHES,
  AirdropClaimed: (e, v) => `${v.who(e.owner)} claimed the airdrop's egg for rank ${e.rank}`,
  BidPlaced: (e, v) => {
    const outbid = unwrapOption(e.outbid);
    const bid = `${v.money(e.amount, 'MST')} for lot ${e.number}`;
    return outbid && outbid !== e.bidder
      ? `${v.who(e.bidder)} outbid ${v.who(outbid)} with ${bid}`
      : `${v.who(e.bidder)} bid ${bid}`;
  },
  BoostsApplied: (e, v) => `card ${v.name(e.mint)} had its boosts applied: a ${card(e.stats)}`,
  CardChallenged: (e, v) =>
    `${v.who(e.owner)} paid ${v.money(e.bout.fee, 'MST')} to challenge with card ${v.name(e.mint)} in the ${FieldKind[e.bout.field]} field`,
  CardDelisted: (e, v) => `${v.who(e.seller)} delisted card ${v.name(e.mint)}`,
  CardHatched: (e, v) => `${v.who(e.owner)} hatched card ${v.name(e.mint)}, a ${card(e.stats)}`,
  CardListed: (e, v) =>
    `${v.who(e.seller)} listed card ${v.name(e.mint)} at ${v.money(e.listing.price, 'MST')}`,
  CardRecycled: (e, v) =>
    `${v.who(e.owner)} recycled card ${v.name(e.mint)}, which burned it, for ${v.sums({ MST: e.payout.mst, USDT: e.payout.usdt })}`,
  CardRepriced: (e, v) =>
    `${v.who(e.seller)} repriced card ${v.name(e.mint)} at ${v.money(e.listing.price, 'MST')}`,
  CardRetired: (e, v) =>
    `card ${v.name(e.mint)} was retired, as it had been burned outside the game, and forfeited ${v.money(e.forfeited, 'MST')}`,
  CardShielded: (e, v) => `${v.who(e.owner)} shielded card ${v.name(e.mint)}`,
  CardSold: (e, v) =>
    `${v.who(e.seller)} sold card ${v.name(e.mint)} to ${v.who(e.buyer)} for ${v.money(e.sale.cost, symbolOf(e.currency))}`,
  CardUpgraded: (e, v) =>
    `${v.who(e.owner)} paid ${v.money(e.cost, 'MST')} to upgrade card ${v.name(e.mint)} to level ${e.stats.level}`,
  CradleUsed: (e, v) => `${v.who(e.owner)} used a cradle on an egg`,
  CreditClaimed: (e, v) =>
    `${v.who(e.owner)} claimed ${v.money(e.amount, symbolOf(e.currency))} of credit${e.lamports > 0n ? ` and ${formatSol(e.lamports)} of deposits` : ''}`,
  EggDiscarded: (e, v) => `${v.who(e.owner)} discarded an egg`,
  EggExpired: (e, v) =>
    `${v.whose(e.owner)} hatch expired, and gave card ${v.name(e.mint)}, a ${card(e.stats)}`,
  EggIncubated: (e, v) =>
    `${v.who(e.owner)} put an egg in the ${Incubator[e.inputs.incubator]} incubator`,
  ExitRequested: (e, v) =>
    `${v.who(e.owner)} asked to take card ${v.name(e.mint)} out of the ${FieldKind[e.field]} field`,
  FieldJoined: (e, v) =>
    `${v.who(e.owner)} seated card ${v.name(e.mint)} in the ${FieldKind[e.field]} field`,
  FieldLeft: (e, v) =>
    `${v.whose(e.owner)} card ${v.name(e.mint)} left the ${FieldKind[e.field]} field`,
  FightExpired: (e, v) => `${v.whose(e.owner)} challenge with card ${v.name(e.mint)} expired`,
  FightSettled: (e, v) => {
    const fight = unwrapOption(e.fight);
    if (!fight) return `${v.whose(e.owner)} challenge found too few cards open`;
    const { duel } = fight;
    return [
      `${v.whose(e.owner)} ${swing(duel.challengerBefore, duel.challengerAfter)}`,
      duel.challengerWon ? 'challenged and beat' : 'challenged and lost to',
      `${v.whose(fight.opponentOwner)} ${swing(duel.opponentBefore, duel.opponentAfter)}`,
      `in the ${FieldKind[e.bout.field]} field`,
    ].join(' ');
  },
  LotWon: (e, v) => `${v.who(e.winner)} won lot ${e.number} for ${v.money(e.price, 'MST')}`,
  MiningClaimed: (e, v) => `${v.who(e.owner)} claimed ${v.money(e.amount, 'MST')} from mining`,
  MiningFunded: (e, v) => `${v.who(e.funder)} gave ${v.money(e.amount, 'MST')} to the mining vault`,
  PlayerOpened: (e, v) => `${v.who(e.owner)} began to play`,
  PropsBought: (e, v) =>
    `${v.who(e.owner)} bought ${e.count} × ${PROP_NAMES[e.prop]} for ${v.money(e.cost, symbolOf(e.currency))}`,
  WaterDrunk: (e, v) => `${v.who(e.owner)} gave happy water to card ${v.name(e.mint)}`,
};

const produced = (element: Element): string => elementSymbols(element).produced;
const health = (milli: number): string => formatAttack(BigInt(milli));

function fuel(v: Voice, element: Element, { bridged, native }: Fuel): string {
  const symbols = elementSymbols(element);
  return v.sums({ [symbols.bridged]: bridged, [symbols.native]: native });
}

const EXITS: Readonly<Record<ExitCause, string>> = {
  [ExitCause.LoggedOut]: 'logged out',
  [ExitCause.Evicted]: 'was evicted, as its prepayment had run out,',
  [ExitCause.Defeated]: 'was defeated and left the map',
};

const STARGRID: Sentences<'stargrid'> = {
  ...REFRESHES,
  AttackExpired: (e, v) => `${v.whose(e.attacker)} attack on ${v.who(e.target)} expired`,
  AttackSettled: (e, v) => {
    const blow = `${e.blow.critical ? 'a critical hit' : 'a hit'} of ${health(e.blow.damageMilli)} damage`;
    const loot = unwrapOption(e.spoils)?.loot;
    if (!loot) {
      return `${v.who(e.attacker)} attacked ${v.whose(e.target)} Counter with ${blow}, which left it ${health(e.blow.healthLeftMilli)} health`;
    }
    const taken = { WATER: loot.water, EARTH: loot.earth, bLIGHT: loot.blight, bDARK: loot.bdark };
    return `${v.who(e.attacker)} defeated ${v.whose(e.target)} Counter with ${blow}, and took ${v.sums(taken)} of ${v.whose(e.target)} earnings and prepayment`;
  },
  AttackStarted: (e, v) => `${v.who(e.attacker)} began an attack on ${v.who(e.target)}`,
  CounterGrew: (e, v) => `Counter ${v.name(e.mint)} grew, and is at level ${e.level}`,
  CounterImproved: (e, v) =>
    `Counter ${v.name(e.mint)} raised its ${Attribute[e.attribute]} to ${e.value}`,
  CounterJumped: (e, v) => `${v.who(e.wallet)} jumped from ${hexName(e.from)} to ${hexName(e.to)}`,
  CounterLeft: (e, v) =>
    `${v.whose(e.wallet)} Counter ${v.name(e.mint)} ${EXITS[e.cause]} at ${hexName(e.hex)}`,
  CounterMinted: (e, v) =>
    `${v.who(e.depositor)} received ${produced(e.element)} Counter ${v.name(e.mint)}`,
  CounterMoved: (e, v) =>
    `${v.who(e.wallet)} moved from ${hexName(e.from)} to ${hexName(e.path.at(-1) ?? e.from)}`,
  CounterReturned: (e, v) => `${v.who(e.wallet)} took back Counter ${v.name(e.mint)}`,
  DriverCreated: (e, v) => `${v.who(e.wallet)} created Driver ${e.number}`,
  EarningsWithdrawn: (e, v) =>
    `${v.who(e.wallet)} withdrew ${v.money(e.amount, produced(e.element))}`,
  FuelPaid: (e, v) =>
    `${v.who(e.wallet)} burned ${fuel(v, e.element, e.payment.fromWallet)} from the wallet and ${fuel(v, e.element, e.payment.fromHold)} from hold`,
  LiquidityStaked: (e, v) =>
    `${v.who(e.depositor)} staked ${v.money(e.lp, elementSymbols(e.element).lp)} for ${e.counters} × Counter`,
  LoggedIn: (e, v) => `${v.who(e.wallet)} landed Counter ${v.name(e.mint)} at ${hexName(e.hex)}`,
  PeriodsSettled: (e, v) =>
    `${v.who(e.wallet)} produced ${v.money(e.output, produced(e.element))} up to period ${e.toPeriod}`,
  PlanetChosen: (e, v) => `${v.who(e.wallet)} chose to grow the planet at ${hexName(e.hex)}`,
  PlanetDelisted: (e, v) => `${v.who(e.seller)} delisted the planet at ${hexName(e.hex)}`,
  PlanetFounded: (e, v) =>
    `${v.who(e.owner)} founded the ${produced(e.element)} planet at ${hexName(e.hex)}`,
  PlanetGrew: (e) => `the planet at ${hexName(e.hex)} grew`,
  PlanetListed: (e, v) =>
    `${v.who(e.seller)} listed the planet at ${hexName(e.hex)} for ${v.planetMoney(e.price)}`,
  PlanetMarked: (e, v) =>
    `${v.who(e.marker)} marked the planet at ${hexName(e.hex)}${e.replaced === NOBODY ? '' : `, in place of ${v.who(e.replaced)}`}`,
  PlanetOfferCancelled: (e, v) =>
    `${v.whose(e.buyer)} offer of ${v.planetMoney(e.price)} for a planet was cancelled`,
  PlanetOffered: (e, v) => `${v.who(e.buyer)} offered ${v.planetMoney(e.terms.price)} for a planet`,
  PlanetProceedsClaimed: (e, v) =>
    `${v.who(e.wallet)} claimed ${v.planetMoney(e.amount)} from selling planets`,
  PlanetSold: (e, v) =>
    `${v.who(e.seller)} sold the planet at ${hexName(e.hex)} to ${v.who(e.buyer)} for ${v.planetMoney(e.price)}`,
  Prepaid: (e, v) =>
    `${v.who(e.wallet)} prepaid periods ${e.firstPeriod} to ${e.lastPeriod}, at ${fuel(v, e.element, e.fuel)} each`,
  RoleDrawOpened: (e, v) => `Counter ${v.name(e.mint)} began the draw for its role`,
  RoleDrawn: (e, v) => `Counter ${v.name(e.mint)} became a ${Role[e.role].toLowerCase()}`,
  RoleExpired: (e, v) =>
    `Counter ${v.name(e.mint)} became a ${Role[e.role].toLowerCase()}, as its draw expired`,
  StakeReturned: (e, v) => {
    const way = e.wayOut.__kind === 'Burn' ? ', by burning a Counter' : '';
    return `${v.who(e.depositor)} took back ${v.money(e.lp, elementSymbols(e.element).lp)}${way}`;
  },
  StakeUnlocked: (e, v) => `Counter ${v.name(e.mint)} unlocked its stake`,
  TrustChanged: (e, v) =>
    `${v.who(e.wallet)} ${e.approved ? 'approved' : 'stopped trusting'} ${v.who(e.other)}, from period ${e.fromPeriod}`,
  TrustClosed: (e, v) => `the trust between ${v.who(e.first)} and ${v.who(e.second)} was closed`,
};

const habitat = (it: Habitat): string =>
  `the ${it === Habitat.LightDark ? 'Light and Dark' : Habitat[it]} habitat`;

const MODRAGON: Sentences<'modragon'> = {
  ...REFRESHES,
  BreedingBegun: (e, v) =>
    `${v.who(e.owner)} paid ${v.money(e.price, CURRENCY_SYMBOL)} to breed dragons ${e.parents.map(v.name).join(' and ')}`,
  BreedingExpired: (e, v) =>
    `${v.whose(e.owner)} breeding expired, and gave ${Quality[e.egg.quality]} egg ${v.name(e.mint)}`,
  BurnedEggClosed: (e, v) => `egg ${v.name(e.mint)} was closed, as it had been burned`,
  EggBought: (e, v) =>
    `${v.who(e.buyer)} bought ${Quality[e.egg.quality]} egg ${v.name(e.mint)} for ${v.money(e.price, CURRENCY_SYMBOL)}`,
  EggLaid: (e, v) =>
    `${v.whose(e.owner)} dragons laid ${Quality[e.egg.quality]} egg ${v.name(e.mint)}`,
  Grown: (e, v) =>
    `${v.who(e.owner)} burned ${v.money(e.stonesBurned, stone(e.habitat).symbol)} to grow dragon ${v.name(e.mint)} to star ${e.star}, level ${e.level}`,
  HatchExpired: (e, v) => `the hatch of ${v.name(e.mint)} expired: ${dragonName(e.dragon)}`,
  Hatched: (e, v) => `egg ${v.name(e.mint)} hatched: ${dragonName(e.dragon)}`,
  PlayerClosed: (e, v) => `${v.who(e.owner)} closed the ranch`,
  Recalled: (e, v) =>
    `${v.who(e.owner)} recalled dragon ${v.name(e.mint)} from ${habitat(e.habitat)}`,
  Stationed: (e, v) =>
    `${v.who(e.owner)} stationed dragon ${v.name(e.mint)} in ${habitat(e.habitat)}`,
  StonesClaimed: (e, v) =>
    `${v.who(e.owner)} claimed ${v.money(e.amount, stone(e.habitat).symbol)}`,
};

const WARES: Readonly<Record<Kind, readonly [noun: string, symbol: string]>> = {
  [Kind.Card]: ['card', 'MST'],
  [Kind.Counter]: ['Counter', 'WATER'],
  [Kind.Dragon]: ['dragon', CURRENCY_SYMBOL],
  [Kind.Egg]: ['egg', CURRENCY_SYMBOL],
};
const ware = (v: Voice, { kind, mint }: { kind: Kind; mint: Address }): string =>
  `${WARES[kind][0]} ${v.name(mint)}`;
const price = (v: Voice, { kind }: { kind: Kind }, amount: bigint): string =>
  v.money(amount, WARES[kind][1]);

const MARKET: Sentences<'market'> = {
  Delisted: (e, v) => `${v.who(e.seller)} delisted ${ware(v, e)}`,
  Listed: (e, v) => `${v.who(e.seller)} listed ${ware(v, e)} at ${price(v, e, e.price)}`,
  NftClaimed: (e, v) => `${v.who(e.buyer)} collected ${ware(v, e)}`,
  OfferCancelled: (e, v) => `${v.whose(e.buyer)} offer of ${price(v, e, e.price)} was cancelled`,
  OfferMade: (e, v) => {
    const wanted = isSome(e.mint)
      ? ware(v, { kind: e.kind, mint: e.mint.value })
      : `any ${WARES[e.kind][0]} with certain traits`;
    return `${v.who(e.buyer)} offered ${price(v, e, e.price)} for ${wanted}`;
  },
  ProceedsClaimed: (e, v) =>
    `${v.who(e.seller)} claimed ${price(v, e, e.amount)} from selling ${ware(v, e)}`,
  Repriced: (e, v) => `${v.who(e.seller)} repriced ${ware(v, e)} at ${price(v, e, e.price)}`,
  Sold: (e, v) =>
    `${v.who(e.seller)} sold ${ware(v, e)} to ${v.who(e.buyer)} for ${price(v, e, e.sale.price)}`,
};

const owner = (v: Voice, { kind, id }: Identity): string =>
  kind === OwnerKind.Passkey
    ? 'a passkey'
    : `${kind === OwnerKind.Wallet ? 'wallet' : 'recovery key'} ${v.name(getAddressDecoder().decode(id))}`;

const PASS: Sentences<'pass'> = {
  OwnerAdded: (e, v) => `the pass ${v.name(e.pass)} gained an owner: ${owner(v, e.identity)}`,
  OwnerRemoved: (e, v) => `the pass ${v.name(e.pass)} lost an owner: ${owner(v, e.identity)}`,
  PassCreated: (e, v) => `the pass ${v.name(e.pass)} was created by ${owner(v, e.founder)}`,
  SessionClosed: (e, v) => `the pass ${v.name(e.pass)} closed the session of key ${v.name(e.key)}`,
  SessionOpened: (e, v) => `the pass ${v.name(e.pass)} opened a session for key ${v.name(e.key)}`,
};

const SENTENCES = {
  zodiac: ZODIAC,
  stargrid: STARGRID,
  modragon: MODRAGON,
  market: MARKET,
  pass: PASS,
};

function voiceOf({ mints }: Deployment, { viewer, wholeAddresses, planetToken }: Telling): Voice {
  const name = (address: Address): string =>
    wholeAddresses ? address : `${address.slice(0, 4)}…${address.slice(-4)}`;
  const money = (amount: bigint, symbol: string): string => {
    const token = mints[symbol];
    return token ? formatTokens(amount, token) : `${amount} base units of ${symbol}`;
  };
  return {
    name,
    money,
    who: (wallet) => (wallet === viewer ? 'you' : name(wallet)),
    whose: (wallet) => (wallet === viewer ? 'your' : `${name(wallet)}'s`),
    sums(amounts) {
      const held = Object.entries(amounts).filter(([, amount]) => amount > 0n);
      const texts = held.map(([symbol, amount]) => money(amount, symbol));
      return new Intl.ListFormat('en-GB').format(texts) || 'nothing';
    },
    planetMoney: (amount) =>
      planetToken ? formatTokens(amount, planetToken) : money(amount, 'WATER'),
  };
}

/** One sentence for a player. The studio's and the keeper's events are only named. */
export function describeEvent(
  deployment: Deployment,
  event: TrineEvent,
  telling: Telling = {},
): string {
  type Table = Record<string, ((data: unknown, voice: Voice) => string) | undefined>;
  const tell = (SENTENCES as unknown as Partial<Record<Program, Table>>)[event.game]?.[event.name];
  const text =
    tell?.(event.data, voiceOf(deployment, telling)) ??
    event.name.replace(/(?<!^)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  // An address keeps its case.
  return `${text.replace(/^(?:your?|card|egg|the)(?= )/, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
}
