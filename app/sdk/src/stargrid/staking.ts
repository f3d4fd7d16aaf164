import type { Account, Address, Instruction, TransactionSigner } from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import { burnNftAccounts, mintNftAccounts } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { openTokenAccount, requireBalance, tokenAccount } from '../tokens';
import {
  booksAddress,
  counterAddress,
  counterMintAddress,
  stakeAddress,
  vaultAddress,
} from './addresses';
import { counterName, fetchCounter, type OfCounter } from './counters';
import { elementSymbols, elementTokens } from './elements';
import { fetchPool, type Slippage, traderOf, withSlippage } from './exchange';
import {
  type Element,
  getMintCounterInstruction,
  getStakeLiquidityInstruction,
  getUnstakeByBurnInstruction,
  getUnstakeByLevelInstruction,
  getUnstakeByTimeInstruction,
  type Stake,
} from './generated';
import { accounts } from './generated/catalog';
import { fetchStanding } from './players';
import { nextCounterIndex, stakeLp } from './rules';
import { depositFor, depositInstruction, type Pool } from './token-swap';
import { fetchWorld, here } from './world';

/** `Stake.minting` follows the depositor. */
const MINTING_OFFSET = accounts.stake.offsets.depositor + 32;

export interface StakeOrder extends Slippage {
  readonly element: Element;
  readonly counters: number;
}

export interface StakeQuote {
  readonly lp: bigint;
  /** The deposit that mints `lp`, slippage included. Any LP left over stays in the wallet. */
  readonly stable: bigint;
  readonly pool: Pool;
}

export interface OfStake extends Signed {
  /** The stake's account. */
  readonly stake: Address;
}

export async function fetchStakes(trine: Trine, depositor: Address): Promise<Account<Stake>[]> {
  const stakes = await findAccounts(trine, accounts.stake, { depositor });
  return stakes.sort((a, b) => a.data.serial - b.data.serial);
}

/** Everybody's stakes that still have Counters to mint. */
export function fetchMintingStakes(trine: Trine): Promise<Account<Stake>[]> {
  return findAccounts(trine, accounts.stake, {}, [
    { offset: MINTING_OFFSET, bytes: Uint8Array.of(1) },
  ]);
}

export async function quoteStake(trine: Trine, order: StakeOrder): Promise<StakeQuote> {
  const [world, pool] = await Promise.all([fetchWorld(trine), fetchPool(trine, order.element)]);
  const lp = stakeLp(world.moment, order.element, order.counters);
  return { lp, stable: withSlippage(depositFor(pool, 'b', lp), 1n, order), pool };
}

/** Stakes for Counters, which the keeper or `mintCounter` then mints. */
export async function stakeLiquidity(
  trine: Trine,
  order: Signed & StakeOrder & { readonly payWith: 'stable' | 'lp' },
): Promise<Action> {
  const { signer, element, counters } = order;
  const { world, player } = await fetchStanding(trine, signer.address);
  const lp = stakeLp(world.moment, element, counters);
  const deposit = order.payWith === 'stable' ? await buyLiquidity(trine, order) : [];
  const stake = getStakeLiquidityInstruction(
    {
      ...world.accounts,
      ...(await liquidityAccounts(trine, signer, element)),
      wallet: signer,
      player: player.address,
      stake: await stakeAddress(trine, signer.address, player.data.stakesMade),
      element,
      counters,
      maxLp: lp,
    },
    here(trine),
  );
  if (order.payWith === 'lp')
    await requireBalance(trine, signer.address, elementTokens(trine, element).lp, lp);
  const label = `Stake for ${counters} ${elementSymbols(element).produced} Counter${counters === 1 ? '' : 's'}`;
  return actionOf(trine, signer, label, ...deposit, stake);
}

async function buyLiquidity(trine: Trine, order: Signed & StakeOrder): Promise<Instruction[]> {
  const { signer, element } = order;
  const tokens = elementTokens(trine, element);
  const { lp, stable, pool } = await quoteStake(trine, order);
  await requireBalance(trine, signer.address, tokens.stable, stable);
  return [
    await openTokenAccount(signer, signer.address, tokens.lp),
    depositInstruction(pool, await traderOf(trine, signer, element), 'b', stable, lp),
  ];
}

type LiquidityAccounts = Record<'lpMint' | 'lpToken' | 'vault' | 'lpTokenProgram', Address>;

async function liquidityAccounts(
  trine: Trine,
  signer: TransactionSigner,
  element: Element,
): Promise<LiquidityAccounts> {
  const { lp } = elementTokens(trine, element);
  return {
    lpMint: lp.address,
    lpToken: await tokenAccount(signer.address, lp),
    vault: await vaultAddress(trine, element),
    lpTokenProgram: lp.program,
  };
}

/** Mints a stake's next Counter to its depositor. Anyone may, and is repaid the rent. */
export async function mintCounter(trine: Trine, { signer, stake }: OfStake): Promise<Action> {
  const { depositor, state } = (await fetchAccount(trine, accounts.stake, stake)).data;
  const index = nextCounterIndex(state);
  const counterMint = await counterMintAddress(trine, stake, index);
  const instruction = getMintCounterInstruction(
    {
      ...(await mintNftAccounts(trine, 'stargrid', depositor, counterMint)),
      payer: signer,
      config: await configAddress(trine, 'stargrid'),
      stake,
      depositor,
      counterMint,
      counter: await counterAddress(trine, counterMint),
      index,
    },
    here(trine),
  );
  return actionOf(trine, signer, `Mint Counter ${index + 1} of ${state.counters}`, instruction);
}

interface Refund {
  /** Creates the wallet's LP token account, in case it was closed. */
  readonly open: Instruction;
  readonly input: LiquidityAccounts &
    Record<'config' | 'books' | 'stake', Address> & { depositor: TransactionSigner };
}

async function refund(trine: Trine, { signer, stake }: OfStake): Promise<Refund> {
  const { element } = (await fetchAccount(trine, accounts.stake, stake)).data.state;
  return {
    open: await openTokenAccount(signer, signer.address, elementTokens(trine, element).lp),
    input: {
      ...(await liquidityAccounts(trine, signer, element)),
      depositor: signer,
      config: await configAddress(trine, 'stargrid'),
      books: await booksAddress(trine),
      stake,
    },
  };
}

/** Burns any Counter of the stake's element, for one Counter's part of the stake. */
export async function unstakeByBurn(trine: Trine, order: OfStake & OfCounter): Promise<Action> {
  const { signer, counter: mint } = order;
  const [{ open, input }, counter] = await Promise.all([
    refund(trine, order),
    fetchCounter(trine, mint),
  ]);
  const nft = await burnNftAccounts(trine, 'stargrid', signer.address, mint);
  const instruction = getUnstakeByBurnInstruction(
    { ...input, ...nft, counter: counter.address, counterMint: mint },
    here(trine),
  );
  return actionOf(
    trine,
    signer,
    `Burn ${counterName(counter.data)} for its stake`,
    open,
    instruction,
  );
}

/** Takes back the stake of a singly created Counter that has reached level 8, whoever holds it. */
export async function unstakeByLevel(trine: Trine, order: OfStake): Promise<Action> {
  const { open, input } = await refund(trine, order);
  const counter = await counterAddress(trine, await counterMintAddress(trine, order.stake, 0));
  const instruction = getUnstakeByLevelInstruction({ ...input, counter }, here(trine));
  return actionOf(
    trine,
    order.signer,
    'Take the stake back for the level reached',
    open,
    instruction,
  );
}

/** Takes back what is left of a stake whose lock has run out. */
export async function unstakeByTime(trine: Trine, order: OfStake): Promise<Action> {
  const { open, input } = await refund(trine, order);
  const instruction = getUnstakeByTimeInstruction(input, here(trine));
  return actionOf(trine, order.signer, 'Take the unlocked stake back', open, instruction);
}
