import { hexToBytes } from '@noble/hashes/utils.js';
import { type Account, type Address, type TransactionSigner, unwrapOption } from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import type { PendingDraw } from '../draws/pending';
import { InputError } from '../errors';
import { mintNftAccounts, nftStateAddress } from '../nfts';
import { type Action, actionOf, combine, prepare } from '../send/action';
import { cardMintAddress, eggAddress, inZodiac, ledgerAddress, playerAddress } from './addresses';
import type { AirdropClaim } from './airdrop-tree';
import { CARD } from './cards';
import {
  type Egg,
  getClaimAirdropInstruction,
  getDiscardEggInstruction,
  getExpireEggInstruction,
  getHatchEggInstruction,
  getIncubateInstruction,
  getUseCradleInstruction,
  type Grade,
  type HatchEggInput,
  Incubator,
  Prop,
} from './generated';
import { accounts } from './generated/catalog';
import * as rules from './rules';
import { type UsingProp, withProp } from './shop';
import { fetchState, openPlayer, type ZodiacState } from './state';

const BPS = 10_000;

export function fetchEgg(trine: Trine, egg: Address): Promise<Account<Egg>> {
  return fetchAccount(trine, accounts.egg, egg);
}

/** A wallet's eggs, or everyone's. */
export async function findEggs(trine: Trine, owner?: Address): Promise<Account<Egg>[]> {
  const eggs = await findAccounts(trine, accounts.egg, { owner });
  return eggs.sort((a, b) => Number(a.data.number - b.data.number));
}

export interface EggClaim {
  readonly signer: TransactionSigner;
  /** As `trine snapshot` and the server's /api/airdrop route give it. */
  readonly claim: Pick<AirdropClaim, 'rank' | 'proof'>;
}

/** Claims the wallet's airdropped egg, which appears at `eggAddress(trine, wallet)`. */
export async function claimAirdrop(trine: Trine, { signer, claim }: EggClaim): Promise<Action> {
  if (!claim.proof.every((hash) => /^[0-9a-f]{64}$/i.test(hash))) {
    throw new InputError('Each hash of an airdrop proof must be 32 bytes in hex.');
  }
  const { player, opening } = await openPlayer(trine, signer);
  const instruction = getClaimAirdropInstruction(
    {
      owner: signer,
      ledger: await ledgerAddress(trine),
      player,
      egg: await eggAddress(trine, signer.address),
      rank: claim.rank,
      proof: claim.proof.map((hash) => hexToBytes(hash)),
    },
    inZodiac(trine),
  );
  const instructions = [...opening, instruction];
  return prepare(trine, { label: 'Claim the airdropped egg', payer: signer, instructions });
}

export interface EggCare extends UsingProp {
  readonly egg: Address;
}

export interface Incubating extends EggCare {
  /** The general one by default. */
  readonly incubator?: Incubator;
  /** Use a cradle in the same transaction. */
  readonly cradle?: boolean;
}

/** Each `chance` is from 0 to 1. */
export interface IncubationQuote {
  /** Without a cradle. */
  readonly dueAt: bigint;
  /** The signs that the egg can hatch, by rank. */
  readonly signs: readonly { readonly sign: number; readonly chance: number }[];
  readonly grades: readonly { readonly grade: Grade; readonly chance: number }[];
}

/** The odds that incubating an egg now would freeze. `quoteProps` gives the incubator's price. */
export function quoteIncubation(
  { config, ledger, now }: ZodiacState,
  egg: Egg,
  incubator: Incubator = Incubator.General,
): IncubationQuote {
  const { odds } = config.data.settings.tuning;
  const weights = rules.signWeights(
    rules.signsToHatch(egg.signs, ledger.data.topEggsHatched),
    odds,
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const [lower, higher] = rules.incubatorGrades(incubator);
  return {
    dueAt: rules.hatchDueAt(config.data.setup.terms, now),
    signs: weights.flatMap((weight, index) =>
      weight > 0 ? [{ sign: index + 1, chance: weight / total }] : [],
    ),
    grades: [
      { grade: lower, chance: odds.lowerGradeBps / BPS },
      { grade: higher, chance: (BPS - odds.lowerGradeBps) / BPS },
    ],
  };
}

/** Starts an egg's hatch, and buys whichever props the player lacks for it. */
export async function incubate(trine: Trine, incubating: Incubating): Promise<Action> {
  const { signer, egg, incubator = Incubator.General } = incubating;
  const state = await fetchState(trine);
  const { config } = state;
  const { provider } = config.data.shared;
  const player = await playerAddress(trine, signer.address);
  const instruction = getIncubateInstruction(
    { owner: signer, config: config.address, provider, player, egg, incubator },
    inZodiac(trine),
  );
  const use = { label: 'Incubate the egg', instruction };
  const action = await withProp(trine, incubating, rules.incubatorProp(incubator), use, state);
  return incubating.cradle
    ? combine(trine, action, await cradle(trine, incubating, provider, state))
    : action;
}

/** Brings an incubating egg's hatch forward, and buys a cradle if the player has none. */
export async function cradleEgg(trine: Trine, care: EggCare): Promise<Action> {
  const [egg, state] = await Promise.all([fetchEgg(trine, care.egg), fetchState(trine)]);
  const provider =
    unwrapOption(egg.data.incubation)?.draw.provider ?? state.config.data.shared.provider;
  return cradle(trine, care, provider, state);
}

async function cradle(
  trine: Trine,
  care: EggCare,
  provider: Address,
  state: ZodiacState,
): Promise<Action> {
  const { signer, egg } = care;
  const player = await playerAddress(trine, signer.address);
  const instruction = getUseCradleInstruction(
    { owner: signer, config: state.config.address, provider, player, egg },
    inZodiac(trine),
  );
  return withProp(trine, care, Prop.Cradle, { label: 'Use the cradle', instruction }, state);
}

/** An egg's hatch, for `drawStatus` and `settleDraw`, or `null` before it is incubated. */
export function pendingHatch(trine: Trine, egg: Account<Egg>): PendingDraw | null {
  const incubation = unwrapOption(egg.data.incubation);
  if (!incubation) return null;
  const { owner } = egg.data;
  async function hatchInput(settler: TransactionSigner): Promise<HatchEggInput> {
    const nftMint = await cardMintAddress(trine, egg.address);
    return {
      settler,
      owner,
      config: await configAddress(trine, 'zodiac'),
      ledger: await ledgerAddress(trine),
      egg: egg.address,
      nftMint,
      card: await nftStateAddress(trine, CARD, nftMint),
      ...(await mintNftAccounts(trine, 'zodiac', owner, nftMint)),
    };
  }
  return {
    game: 'zodiac',
    address: egg.address,
    draw: incubation.draw,
    label: 'Hatch the egg',
    settle: async (settler, round) => [
      getHatchEggInstruction({ ...(await hatchInput(settler)), round }, inZodiac(trine)),
    ],
    expiry: {
      label: 'Hatch the egg as its worst card',
      forfeit: 'The card gets the lowest sign, grade and attack that its egg and incubator allow.',
      instructions: async (signer) => [
        getExpireEggInstruction(await hatchInput(signer), inZodiac(trine)),
      ],
    },
  };
}

export const DISCARD_FORFEIT = 'The egg is destroyed, and what was paid for it is not refunded.';

/** Destroys an egg that is not incubating, and returns its rent. Show `forfeit`, and ask first. */
export async function discardEgg(
  trine: Trine,
  { signer, egg }: Pick<EggCare, 'signer' | 'egg'>,
): Promise<Action & { readonly forfeit: string }> {
  const { address } = await fetchEgg(trine, egg);
  const instruction = getDiscardEggInstruction({ owner: signer, egg: address }, inZodiac(trine));
  return { ...actionOf(trine, signer, 'Discard the egg', instruction), forfeit: DISCARD_FORFEIT };
}
