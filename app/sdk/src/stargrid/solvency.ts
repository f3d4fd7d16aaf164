import type { Trine } from '../client';
import { fetchMint, vaultBalance } from '../tokens';
import { vaultAddress } from './addresses';
import { elementKey, ELEMENTS, elementTokens, type ElementTokens } from './elements';
import { supply } from './rules';
import { fetchWorld } from './world';

export interface ElementBooks {
  readonly tokens: ElementTokens;
  /** LP tokens in the vault, and those owed to depositors. */
  readonly vaultHolds: bigint;
  readonly vaultOwes: bigint;
  /** Of the element's token: all that was ever minted, what is left after burns, and the cap. */
  readonly minted: bigint;
  readonly circulating: bigint;
  readonly cap: bigint;
  readonly planets: bigint;
}

/** Each element's books beside what its vault and mint really hold. */
export async function fetchSolvency(trine: Trine): Promise<ElementBooks[]> {
  const { books } = await fetchWorld(trine);
  return Promise.all(
    ELEMENTS.map(async (element) => {
      const [tokens, key] = [elementTokens(trine, element), elementKey(element)];
      return {
        tokens,
        vaultHolds: await vaultBalance(trine, await vaultAddress(trine, element)),
        vaultOwes: books.staked[key],
        minted: books.minted[key],
        circulating: (await fetchMint(trine, tokens.produced.address)).supply,
        cap: supply(element).cap,
        planets: books.planets[key],
      };
    }),
  );
}
