import {
  type KeyPairSigner,
  createKeyPairSignerFromPrivateKeyBytes,
  getBase16Codec,
} from '@solana/kit';
import { type Site, askServer, drawFromFaucet } from '../chain';
import { recall, remember } from '../kit';

export const PRACTICE_WALLET = 'Practice wallet';

const SEED_KEY = 'practice-seed';
const hex = getBase16Codec();

/** The server's keys are in the airdrop, so they come with an egg. When it has none left, any key will do. */
async function newSeed({ features }: Site): Promise<string> {
  const offered = features.practiceWallet
    ? await askServer<{ seed: string }>('/api/practice-wallet', {})
    : undefined;
  return offered?.seed ?? hex.decode(crypto.getRandomValues(new Uint8Array(32)));
}

/** This browser's throwaway key on the local chain, funded. */
export async function openPracticeWallet(site: Site): Promise<KeyPairSigner> {
  if (site.trine.deployment.cluster !== 'local')
    throw new Error('The practice wallet works on the local chain only.');

  const saved = recall(SEED_KEY);
  if (saved && /^[0-9a-f]{64}$/.test(saved)) {
    const signer = await createKeyPairSignerFromPrivateKeyBytes(hex.encode(saved));
    // A key with no SOL is left from an earlier local chain, whose airdrop is gone.
    const { value } = await site.trine.rpc
      .getBalance(signer.address, { commitment: 'confirmed' })
      .send();
    if (value > 0n) return signer;
  }
  const seed = await newSeed(site);
  const signer = await createKeyPairSignerFromPrivateKeyBytes(hex.encode(seed));
  remember(SEED_KEY, seed);
  await drawFromFaucet(signer.address);
  return signer;
}
