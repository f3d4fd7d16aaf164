import assert from 'node:assert/strict';
import { isSome, type KeyPairSigner } from '@solana/kit';
import { type Action, chainTime, type Program, type Trine } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { until } from '../until';
import type { RehearsalChain } from './agave';

const PASS_LAMPORTS = 100_000_000n;
const OFFER_BASE_UNITS = 1_000n;
const DAY_SECS = 86_400n;

export interface Table {
  readonly chain: RehearsalChain;
  /** Reaches the chain through the studio's server, as a browser does. */
  readonly trine: Trine;
  readonly signer: KeyPairSigner;
  readonly claim: zodiac.AirdropClaim;
}

/** Plays before the upgrade, and returns how to play on after it, with the same accounts. */
type Play = (table: Table) => Promise<() => Promise<void>>;

async function act(pending: Promise<Action>): Promise<void> {
  const action = await pending;
  await action.send();
  console.log(`Player: ${action.label}`);
}

async function skipTo({ chain }: Table, time: bigint): Promise<void> {
  await chain.skipTime(time - (await chainTime(chain)));
}

const playZodiac: Play = async (table) => {
  const { trine, signer, claim } = table;
  await act(zodiac.claimAirdrop(trine, { signer, claim }));
  const egg = await zodiac.eggAddress(trine, signer.address);
  await act(zodiac.incubate(trine, { signer, egg, incubator: zodiac.Incubator.Advanced }));
  const pending = zodiac.pendingHatch(trine, await zodiac.fetchEgg(trine, egg));
  assert.ok(pending, 'The egg is not incubating.');

  return async () => {
    await skipTo(table, pending.draw.readyAt);
    const card = await until(
      'the hatch',
      async () => (await zodiac.walletCards(trine, signer.address))[0],
    );
    assert.equal(card.mint, await zodiac.cardMintAddress(trine, egg));
    console.log(`Keeper: hatched a ${zodiac.cardName(card.data.state.stats)}`);
  };
};

const playStargrid: Play = async ({ trine, signer }) => {
  const element = stargrid.Element.Water;
  const stakeFor = async (held: number): Promise<void> => {
    await act(stargrid.stakeLiquidity(trine, { signer, element, counters: 1, payWith: 'stable' }));
    await until(
      'a Counter',
      async () => (await stargrid.fetchCounters(trine, signer.address)).length === held,
    );
    console.log(`Keeper: minted Counter ${held}`);
  };
  await act(stargrid.createDriver(trine, { signer }));
  await stakeFor(1);
  return () => stakeFor(2);
};

const playModragon: Play = async (table) => {
  const { trine, signer } = table;
  const purchase = modragon.buyEgg(trine, { signer, sale: 0 });
  await act(purchase);
  const { mint } = await purchase;
  const pending = modragon.hatchDraw(trine, await modragon.fetchCreature(trine, mint));
  assert.ok(pending, 'The egg is not waiting to hatch.');

  return async () => {
    await skipTo(table, pending.draw.readyAt);
    await until('the hatch', async () =>
      isSome((await modragon.fetchCreature(trine, mint)).data.dragon),
    );
    console.log('Keeper: hatched a dragon');
    await act(modragon.station(trine, { signer, dragon: mint }));
  };
};

const playPass: Play = async ({ trine, signer: wallet }) => {
  const owner = { kind: 'wallet', address: wallet.address } as const;
  const address = await pass.passAddress(trine, owner);
  const signer = await pass.passSigner(trine, { pass: address, owner: wallet });
  const funding = { from: wallet, lamports: PASS_LAMPORTS };
  await act(pass.createPass(trine, { signer, owner, funding }));
  return () =>
    act(pass.transferSol(trine, { signer, to: wallet.address, lamports: PASS_LAMPORTS / 2n }));
};

const playMarket: Play = async ({ trine, signer }) => {
  const [wanted, expiresAt] = [{ kind: 'dragon' } as const, (await chainTime(trine)) + DAY_SECS];
  await act(market.makeOffer(trine, { signer, wanted, expiresAt, price: OFFER_BASE_UNITS }));
  return async () => {
    const [offer] = await market.findOffers(trine, 'dragon', { buyer: signer.address });
    assert.ok(offer, 'The offer is gone.');
    await act(market.cancelOffer(trine, { signer, offer }));
  };
};

export const PLAYS: Readonly<Record<Program, Play>> = {
  market: playMarket,
  modragon: playModragon,
  pass: playPass,
  stargrid: playStargrid,
  zodiac: playZodiac,
};
