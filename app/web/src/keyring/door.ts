// The ways into a pass, and out of it.

import type { Address, TransactionSigner } from '@solana/kit';
import { type Action, type Cost, type Trine, solBalance } from '@trine/sdk';
import {
  type OwnerKey,
  type SessionTerms,
  createPass,
  fetchPass,
  passAddress,
  revokeSession,
  transferAllSol,
} from '@trine/sdk/pass';
import type { ServerSponsor } from '@trine/sdk/sponsor';
import { type Site, drawFromFaucet, refresh } from '../chain';
import { reasonFor, toast } from '../kit';
import { type SavedOwner, type SavedPass, savePass } from '../wallet';
import { browserKey, forgetBrowserKey } from './browserKey';
import { sponsorFirst } from './payment';
import { renewSession } from './session';
import { FEE_FLOAT_LAMPORTS, holdRecoveryKey, signerOf } from './signer';

/** The least with which a player opens a pass alone: its rent, a session's, and fees. */
export const OPENING_LAMPORTS = 30_000_000n;

/** The first owner of a pass that is not open yet. */
export interface Founder {
  key: OwnerKey;
  credential?: number[];
  serial?: number;
}

/** A pass that the wallet made earlier may have other owners by now. */
export async function founderFor(trine: Trine, address: Address): Promise<Founder> {
  const key = { kind: 'wallet', address } as const;
  let serial = 0;
  while (await fetchPass(trine, await passAddress(trine, key, serial))) serial++;
  return { key, serial };
}

type Wallet = TransactionSigner | undefined;

async function priced(building: Promise<Action>): Promise<{ action: Action; cost: Cost }> {
  const action = await building;
  return { action, cost: await action.cost() };
}

/**
 * Opens a pass with its first session, in one approval. With no sponsor, the SOL comes from what was
 * sent to the browser's key, or else `lamports` come from the wallet.
 */
export async function openPass(
  site: Site,
  { key: ownerKey, credential, serial }: Founder,
  terms: SessionTerms,
  funding?: { wallet: TransactionSigner; lamports: bigint },
  wallet: Wallet = funding?.wallet,
): Promise<void> {
  const { trine } = site;
  const address = await passAddress(trine, ownerKey, serial);
  const key = await browserKey(address);
  const as = (id: SavedOwner['id']): SavedPass => ({
    address,
    owner: credential ? { kind: 'passkey', id, credential } : { kind: 'wallet', id },
  });
  // A passkey's id is read from the pass once it is open.
  const draft = as(ownerKey.kind === 'passkey' ? address : ownerKey.address);

  async function opening(sponsor: ServerSponsor | undefined): Promise<Action> {
    const session = { key: key.address, terms };
    const signer = await signerOf(trine, draft, wallet, sponsor);
    const order = { signer, owner: ownerKey, serial, session };
    if (sponsor) return createPass(trine, order);
    if (funding) {
      return createPass(trine, {
        ...order,
        session: { ...session, feeLamports: FEE_FLOAT_LAMPORTS },
        funding: { from: funding.wallet, lamports: funding.lamports },
      });
    }
    const spare = (await solBalance(trine, key.address)) - FEE_FLOAT_LAMPORTS;
    const unfunded = await signerOf(trine, draft, undefined, undefined);
    return createPass(trine, {
      ...order,
      signer: credential ? unfunded : signer,
      funding: { from: key, lamports: spare > 0n ? spare : OPENING_LAMPORTS },
    });
  }

  const { result } = await sponsorFirst(site, address, (sponsor) => priced(opening(sponsor)));
  await result.action.send();
  const [first] = (await fetchPass(trine, address))?.owners ?? [];
  if (!first) throw new Error('The pass cannot be read yet. Try again in a moment.');
  await drawTestTokens(site, address);
  savePass(as(first.id));
  await refresh();
}

async function drawTestTokens({ features }: Site, wallet: Address): Promise<void> {
  if (!features.faucet) return;
  await drawFromFaucet(wallet, features.sponsor).catch((error: unknown) =>
    toast(`The pass has no test tokens yet. ${reasonFor(error)}`, 'warn'),
  );
}

/** Plays with a pass that exists. If its session cannot be opened, the page goes on offering one. */
export async function signIn(
  site: Site,
  pass: SavedPass,
  wallet: Wallet,
  terms: SessionTerms,
): Promise<void> {
  const { trine } = site;
  try {
    const { result } = await sponsorFirst(site, pass.address, async (sponsor) =>
      priced(renewSession(trine, await signerOf(trine, pass, wallet, sponsor), terms)),
    );
    await result.action.send();
  } catch (error) {
    toast(`You are signed in, but have no session. ${reasonFor(error)}`, 'warn');
  }
  savePass(pass);
  await refresh();
}

/** Ends this browser's session, hands its key's SOL to the pass, and destroys the key. */
export async function signOut(site: Site, pass: SavedPass): Promise<void> {
  const { trine } = site;
  const key = await browserKey(pass.address);
  // Without its key a session is harmless, so revoking it only returns its rent.
  await sponsorFirst(site, pass.address, async (sponsor) => {
    const signer = await signerOf(trine, pass, undefined, sponsor);
    return priced(revokeSession(trine, { signer, key: key.address }));
  })
    .then(({ result }) => result.action.send())
    .catch(() => undefined);

  if ((await solBalance(trine, key.address)) > 0n)
    await (await transferAllSol(trine, { signer: key, to: pass.address })).send();
  await forgetBrowserKey(pass.address);
  holdRecoveryKey(undefined);
  savePass(undefined);
}
