import { randomBytes } from 'node:crypto';
import { createKeyPairSignerFromPrivateKeyBytes, type KeyPairSigner } from '@solana/kit';
import { type AirdropClaim, buildAirdropTree, rules } from '@trine/sdk/zodiac';

export interface Claimant {
  readonly signer: KeyPairSigner;
  readonly claim: AirdropClaim;
}

/** Throwaway wallets with an egg to claim, since an egg's only other source is an auction. */
export interface LocalAirdrop {
  readonly root: string;
  readonly claims: readonly AirdropClaim[];
  /** For the web app's practice wallets. */
  readonly practiceSeeds: readonly Uint8Array[];
  /** For scripts, in rank order. */
  readonly claimants: readonly Claimant[];
}

const PRACTICE_WALLETS = 200;
/** Scripts get the top ranks, so that they can show each band, and then those after practice. */
const TOP_RANKS = 3;

export async function makeAirdrop(claimants: number): Promise<LocalAirdrop> {
  const wallets = await Promise.all(
    Array.from({ length: PRACTICE_WALLETS + claimants }, async () => {
      const seed = new Uint8Array(randomBytes(32));
      return { seed, signer: await createKeyPairSignerFromPrivateKeyBytes(seed) };
    }),
  );
  const tree = buildAirdropTree(wallets.map(({ signer }) => signer.address));
  const ranked = wallets.map(({ seed, signer }, index) => {
    const rank = index + 1;
    const { min: minSign, max: maxSign } = rules.signsForRank(rank);
    const claim = { wallet: signer.address, rank, minSign, maxSign, proof: tree.proofOf(rank) };
    return { seed, signer, claim };
  });
  const claims = ranked.map(({ claim }) => claim);
  const practice = ranked.splice(Math.min(TOP_RANKS, claimants), PRACTICE_WALLETS);
  return {
    root: tree.root,
    claims,
    practiceSeeds: practice.map(({ seed }) => seed),
    claimants: ranked,
  };
}
