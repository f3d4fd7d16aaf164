import type { Account, Address } from '@solana/kit';
import { fetchAccount, fetchMaybeAccount, findAccounts } from '../accounts';
import { CATALOGS } from '../catalogs';
import { findAddress, inProgram, type Trine } from '../client';
import { fetchConfig } from '../config';
import { TrineError } from '../errors';
import { type Game, GAME_TITLES } from '../games';
import type { InGame } from '../governance';
import { addressSeed, u64Seed } from '../seeds';
import { type Action, prepare } from '../send/action';
import * as shared from '../shared';
import { type SignedRound, sourceId } from './beacon';
import { roundHints } from './bn254';

export function providerAddress(trine: Trine, game: Game, source: shared.Source): Promise<Address> {
  return findAddress(trine, game, 'provider', sourceId(source));
}

export function roundAddress(
  trine: Trine,
  game: Game,
  provider: Address,
  round: bigint,
): Promise<Address> {
  return findAddress(trine, game, 'round', addressSeed(provider), u64Seed(round));
}

/** The provider at `address` or, without one, the provider to which new draws commit. */
export async function fetchProvider(
  trine: Trine,
  game: Game,
  address?: Address,
): Promise<Account<shared.Provider>> {
  const at = address ?? (await fetchConfig(trine, game)).data.shared.provider;
  const provider = await fetchAccount(trine, CATALOGS[game].accounts.provider, at);
  // The address is a hash of the source, so an RPC server cannot swap in a key of its own.
  if ((await providerAddress(trine, game, provider.data.source)) !== at) {
    throw new TrineError('rpc', `The RPC server returned false contents for provider ${at}.`);
  }
  return provider;
}

/** A round that is on chain, or `null`. */
export async function fetchPostedRound(
  trine: Trine,
  game: Game,
  provider: Address,
  round: bigint,
): Promise<Account<shared.Round> | null> {
  const address = await roundAddress(trine, game, provider, round);
  return fetchMaybeAccount(trine, CATALOGS[game].accounts.round, address);
}

/** The posted rounds whose rent `rentPayer` can take back. */
export function findPostedRounds(
  trine: Trine,
  game: Game,
  rentPayer: Address,
): Promise<Account<shared.Round>[]> {
  return findAccounts(trine, CATALOGS[game].accounts.round, { rentPayer });
}

/** Creates a provider's account. It has no effect until the game's settings name it. */
export async function registerProvider(
  trine: Trine,
  { game, signer, source }: InGame & { readonly source: shared.Source },
): Promise<Action> {
  const instruction = shared.getRegisterProviderInstruction(
    { payer: signer, provider: await providerAddress(trine, game, source), source },
    inProgram(trine, game),
  );
  const label = `${GAME_TITLES[game]}: register the randomness provider`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}

export interface RoundPosting extends InGame, SignedRound {
  /** By default, the provider to which new draws commit. */
  readonly provider?: Address;
}

/** Has the program verify and store a round. Posting one that is already there does no harm. */
export async function postRound(trine: Trine, posting: RoundPosting): Promise<Action> {
  const { game, signer, round, signature } = posting;
  const provider = posting.provider ?? (await fetchConfig(trine, game)).data.shared.provider;
  const instruction = shared.getPostRoundInstruction(
    {
      payer: signer,
      provider,
      round: await roundAddress(trine, game, provider, round),
      number: round,
      signature,
      hints: roundHints(round),
    },
    inProgram(trine, game),
  );
  const label = `Post the beacon's round ${round}`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}

/** Takes back a round's rent. Only whoever paid it can, and the round can be posted again. */
export async function closeRound(
  trine: Trine,
  {
    game,
    signer,
    provider,
    round,
  }: InGame & { readonly provider: Address; readonly round: bigint },
): Promise<Action> {
  const instruction = shared.getCloseRoundInstruction(
    { rentPayer: signer, round: await roundAddress(trine, game, provider, round) },
    inProgram(trine, game),
  );
  const label = `Take back the rent of round ${round}`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}
