import type { Address } from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import { fetchNft, type Nft, type NftKind, ownedNfts } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { elementSymbols } from './elements';
import { Attribute, type Counter, getImproveCounterInstruction } from './generated';
import { accounts } from './generated/catalog';
import { proofOfOwnership } from './ownership';
import { here } from './world';

export const COUNTER: NftKind<Counter> = { account: accounts.counter, seed: 'counter' };

export type CounterNft = Nft<Counter>;

export interface OfCounter extends Signed {
  /** The Counter's mint. */
  readonly counter: Address;
}

/** Throws for a lookalike. */
export function fetchCounter(trine: Trine, mint: Address): Promise<CounterNft> {
  return fetchNft(trine, COUNTER, mint);
}

/** A wallet's Counters, oldest first: those that it holds, and those that the game holds for it. */
export async function fetchCounters(trine: Trine, wallet: Address): Promise<CounterNft[]> {
  const escrowed = findAccounts(trine, accounts.counter, { heldFor: wallet });
  return (await ownedNfts(trine, COUNTER, wallet, escrowed)).sort((a, b) =>
    Number(a.data.number - b.data.number),
  );
}

export function counterName({ state, number }: Counter): string {
  return `${elementSymbols(state.element).produced} Counter #${number}`;
}

/** Spends one of the points that a Counter gains with each level. */
export async function improveCounter(
  trine: Trine,
  { signer, counter: mint, attribute }: OfCounter & { readonly attribute: Attribute },
): Promise<Action> {
  const counter = await fetchCounter(trine, mint);
  const instruction = getImproveCounterInstruction(
    {
      wallet: signer,
      config: await configAddress(trine, 'stargrid'),
      counter: counter.address,
      counterToken: await proofOfOwnership(trine, signer.address, counter.data),
      attribute,
    },
    here(trine),
  );
  return actionOf(trine, signer, `Raise ${Attribute[attribute]} by 1`, instruction);
}
