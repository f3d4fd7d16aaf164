import type { Account, Address } from '@solana/kit';
import { chainTime, findAccounts } from '../accounts';
import { inProgram, type Trine } from '../client';
import { fetchConfig } from '../config';
import { isRefusal, type Refusal } from '../errors';
import { type Action, actionOf, type Signed } from '../send/action';
import { bredMintAddress, breedingAddress, playerAddress } from './addresses';
import { creatureName, type CreatureNft, dragonOf, fetchCreature } from './creatures';
import { type Breeding, type Config, getBreedInstruction, type Ranch } from './generated';
import { accounts } from './generated/catalog';
import { fetchRanch, ranchOpening } from './ranch';
import * as rules from './rules';
import { paymentInput } from './tokens';

/** Two dragons' mints. */
export type Pair = readonly [Address, Address];

export type BreedingVerdict =
  ({ readonly ok: true } & rules.BreedingQuote) | ({ readonly ok: false } & Refusal);

interface Match {
  readonly config: Account<Config>;
  readonly ranch: Ranch | null;
  readonly parents: readonly [CreatureNft, CreatureNft];
  readonly quote: rules.BreedingQuote;
}

async function match(trine: Trine, wallet: Address, [one, other]: Pair): Promise<Match> {
  const [config, ranch, now, ...parents] = await Promise.all([
    fetchConfig(trine, 'modragon'),
    fetchRanch(trine, wallet),
    chainTime(trine),
    fetchCreature(trine, one),
    fetchCreature(trine, other),
  ]);
  const mates = parents.map(({ mint, data }) => ({
    id: mint,
    parents: data.generation > 0 ? data.parents : null,
    dragon: data.dragon,
  }));
  const { settings, setup } = config.data;
  const quote = rules.quoteBreeding(
    mates,
    ranch,
    now,
    settings,
    setup.constants.timeScale,
    setup.currencyDecimals,
  );
  return { config, ranch, parents, quote };
}

/** The price and true odds for two dragons once `wallet` has stationed them, or why they cannot breed. */
export async function quoteBreeding(
  trine: Trine,
  wallet: Address,
  parents: Pair,
): Promise<BreedingVerdict> {
  try {
    return { ok: true, ...(await match(trine, wallet, parents)).quote };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ok: false, code: error.code, reason: error.reason, message: error.message };
  }
}

/** Starts two stationed dragons breeding. `mint` is that of the egg that they will lay. */
export async function breed(
  trine: Trine,
  { signer, parents: pair }: Signed & { readonly parents: Pair },
): Promise<Action & { readonly mint: Address }> {
  const { config, ranch, parents, quote } = await match(trine, signer.address, pair);
  const [first, second] = parents;
  const breeding = await breedingAddress(trine, first.mint, dragonOf(first.data).breedings);
  const instruction = getBreedInstruction(
    {
      ...(await paymentInput(trine, config.data, signer.address, quote.price)),
      owner: signer,
      config: config.address,
      provider: config.data.shared.provider,
      player: await playerAddress(trine, signer.address),
      firstParent: first.address,
      secondParent: second.address,
      breeding,
    },
    inProgram(trine, 'modragon'),
  );
  const label = `Breed the ${creatureName(first.data)} with the ${creatureName(second.data)}`;
  // With no ranch nothing is stationed. Opening one lets the program refuse in those words.
  const opening = await ranchOpening(trine, signer, ranch);
  return {
    ...actionOf(trine, signer, label, ...opening, instruction),
    mint: await bredMintAddress(trine, breeding),
  };
}

/** Breedings whose eggs are not laid yet, soonest first: one wallet's, or everybody's. */
export async function fetchBreedings(trine: Trine, owner?: Address): Promise<Account<Breeding>[]> {
  const breedings = await findAccounts(trine, accounts.breeding, { owner });
  return breedings.sort((a, b) => Number(a.data.draw.dueAt - b.data.draw.dueAt));
}
