// An announced change, in words for a player.

import { formatAmount } from '../amounts';
import { collectionTitle } from '../branding';
import type { Config, Proposal, Settings } from '../config';
import type { Game } from '../games';
import type { SharedSettings } from '../shared';

/** What a setting is called, and its value as text. */
type Line = readonly [subject: string, value: string];

/** A line or more for each field, so that a new setting cannot be left without words. */
type Wording<T> = { readonly [Key in keyof T]-?: (value: T[Key]) => readonly Line[] };

const UNITS = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

const count = (value: number | bigint): string => value.toLocaleString('en-US');
const percent = (bps: number): string => `${bps / 100}%`;
const scaled = (value: number | bigint, decimals: number): string =>
  formatAmount(BigInt(value), decimals, { group: true });
const list =
  (each: (value: number) => string) =>
  (values: readonly number[]): string =>
    values.map(each).join(' / ');

function duration(secs: number): string {
  const [unit, size] = UNITS.find(([, length]) => secs % length === 0) ?? ['second', 1];
  return `${count(secs / size)} ${unit}${secs === size ? '' : 's'}`;
}

const gameTime = (secs: number): string => `${duration(secs)} of game time`;

function as<T>(subject: string, text: (value: T) => string): (value: T) => Line[] {
  return (value) => [[subject, text(value)]];
}

function linesOf<T extends object>(wording: Wording<T>, values: T): Line[] {
  return (Object.keys(wording) as (keyof T)[]).flatMap((key) => wording[key](values[key]));
}

const SHARED: Wording<SharedSettings> = {
  provider: as('The source of randomness', String),
  leadSecs: as('The least wait for a random result', duration),
  delaySecs: as('The notice given of a change', duration),
  baseUri: as('The address from which wallets load the NFTs', String),
};

const ZODIAC_TUNING: Wording<Settings<'zodiac'>['tuning']> = {
  odds: ({ signsBps, lowerGradeBps }) => [
    ['The chance of each sign, from Rat to Dragon,', list(percent)(signsBps)],
    ["The chance of an incubator's lower grade", percent(lowerGradeBps)],
  ],
  lots: as('The number of auctions at a time', count),
  lotQuietSecs: as("The wait from an auction's last bid to its close", gameTime),
  extraEggs: as('The total of eggs added by the studio', count),
  rateLifetimeSecs: as('The life of a posted USDT rate', duration),
  recyclingCapBps: as('The most of the recycling fund that one card can take', percent),
  recyclingMinCards: as('The number of cards at which recycling opens', count),
};

const OWN: { readonly [G in Game]: Wording<Settings<G>> } = {
  zodiac: {
    tuning: (tuning) => linesOf(ZODIAC_TUNING, tuning),
    priceAuthority: as('The wallet that posts the USDT rate', String),
  },
  stargrid: {
    floorPrices: ({ blight, bdark, water, earth }) =>
      Object.entries({ bLIGHT: blight, bDARK: bdark, WATER: water, EARTH: earth }).map(
        ([symbol, price]) => ['The floor price of one EN', `${scaled(price, 6)} ${symbol}`],
      ),
    leastPrepaymentEn: as('The least prepayment for a period', (en) => `${count(en)} EN`),
    counterStake: ({ water, earth }) => [
      ['The stake for a WATER Counter', `${count(water)} base units of WATER-LP`],
      ['The stake for an EARTH Counter', `${count(earth)} base units of EARTH-LP`],
    ],
    maxBatch: as('The most Counters in one stake', count),
    raiderBps: as('The chance that a Counter becomes a raider', percent),
    raiderAttack: as("A new raider's attack", count),
    actionSecs: as('The wait between actions on the map', gameTime),
    maxSteps: as('The most steps in one move', count),
    trustBps: as('The bonus for each trusted wallet', percent),
    trustCapBps: as('The most bonus from trust', percent),
    baseDamage: as('The damage of an even blow', count),
    truceSecs: as('The truce at the end of each period', gameTime),
    idlePeriods: as('The number of idle periods before a Counter is logged out', count),
  },
  modragon: {
    breedingSecs: as('The time that breeding takes', gameTime),
    breedingUnitNanos: as('The unit of breeding prices', (nanos) => `${scaled(nanos, 9)} GEM`),
    levelCostStones: as('The base cost of a level', (stones) => `${count(stones)} stones`),
    starCostStones: as('The base cost of a star', (stones) => `${count(stones)} stones`),
    elementalYields: as('The daily yield of Fire, Water, Wood and Earth, by tier,', list(count)),
    lightDarkYields: as('The daily yield of Light and Dark, by tier,', list(count)),
  },
};

type Terms<G extends Game> = Pick<Config<G>, 'settings' | 'shared' | 'branding'>;

function allLines<G extends Game>(game: G, { settings, shared, branding }: Terms<G>): Line[] {
  const { name, symbol } = collectionTitle(game, branding);
  const { royaltyBps, royaltyRecipient } = branding;
  return [
    ...linesOf<Settings<G>>(OWN[game], settings),
    ['The royalty on NFT sales', percent(royaltyBps)],
    ["The royalty's recipient", royaltyBps > 0 ? royaltyRecipient : 'nobody'],
    ["The collection's name", `"${name}"`],
    ["The collection's symbol", symbol],
    ...linesOf(SHARED, shared),
  ];
}

/** A sentence for each thing that `proposal` would change. */
export function describeChanges<G extends Game>(
  game: G,
  config: Config<G>,
  proposal: Proposal<G>,
): string[] {
  const branding = proposal.changesBranding ? proposal.branding : config.branding;
  const { settings, shared } = proposal;
  const after = allLines(game, { settings, shared, branding });
  return allLines(game, config).flatMap(([subject, from], at) => {
    const to = after[at]?.[1];
    return to === from ? [] : [`${subject} will change from ${from} to ${to}.`];
  });
}
