import {
  type Account,
  AccountRole,
  type Address,
  type Instruction,
  type TransactionSigner,
} from '@solana/kit';
import { fetchAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { configAddress } from '../config';
import { burnNftAccounts, mintNftAccounts } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { mark } from '../send/usage';
import { receivingAccount, requireBalance } from '../tokens';
import {
  booksAddress,
  counterAddress,
  counterMintAddress,
  stakeAddress,
  vaultAddress,
} from './addresses';
import { counterName, fetchCounter, type OfCounter } from './counters';
import { elementSymbols, elementToken, elementTokens } from './elements';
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
import { accounts, stakeOffsets } from './generated/catalog';
import { fetchStanding } from './players';
import { nextCounterIndex, stakeLp } from './rules';
import { depositFor, depositInstruction, type Pool } from './token-swap';
import { fetchWorld, here } from './world';

export interface StakeOrder extends Slippage {
  readonly element: Element;
  readonly counters: number;
}

type PaidStakeOrder = Signed & StakeOrder & { readonly payWith: 'stable' | 'lp' };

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
    { offset: stakeOffsets.minting, bytes: Uint8Array.of(1) },
  ]);
}

export async function quoteStake(trine: Trine, order: StakeOrder): Promise<StakeQuote> {
  const [world, pool] = await Promise.all([fetchWorld(trine), fetchPool(trine, order.element)]);
  const lp = stakeLp(world.moment, order.element, order.counters);
  return { lp, stable: withSlippage(depositFor(pool, 'b', lp), 1n, order), pool };
}

/** Stakes for Counters, which the keeper or `mintCounter` then mints. */
export async function stakeLiquidity(trine: Trine, order: PaidStakeOrder): Promise<Action> {
  const { signer, element, counters } = order;
  const { world, player } = await fetchStanding(trine, signer.address);
  const lp = stakeLp(world.moment, element, counters);
  const { lpToken, deposit } = await findLiquidity(trine, order, lp);
  const stake = getStakeLiquidityInstruction(
    {
      ...world.accounts,
      ...(await liquidityAccounts(trine, element, lpToken)),
      wallet: signer,
      player: player.address,
      stake: await stakeAddress(trine, signer.address, player.data.stakesMade),
      element,
      counters,
      maxLp: lp,
    },
    here(trine),
  );
  const label = `Stake for ${counters} ${elementSymbols(element).produced} Counter${counters === 1 ? '' : 's'}`;
  const usage = {
    kind: 'sole',
    key: `stargrid stake ${signer.address}`,
    what: "the wallet's next stake",
  } as const;
  return actionOf(trine, signer, label, ...deposit, mark(stake, usage));
}

/** The account that will hold `lp` tokens to stake, and any deposit that must mint them first. */
async function findLiquidity(
  trine: Trine,
  order: PaidStakeOrder,
  lp: bigint,
): Promise<{ lpToken: Address; deposit: Instruction[] }> {
  const { signer, element } = order;
  const tokens = elementTokens(trine, element);
  if (order.payWith === 'lp') {
    return { lpToken: await requireBalance(trine, signer.address, tokens.lp, lp), deposit: [] };
  }
  const { stable, pool } = await quoteStake(trine, order);
  await requireBalance(trine, signer.address, tokens.stable, stable);
  const trader = await traderOf(trine, signer, element, 'lp');
  const deposit = [...trader.opening, depositInstruction(pool, trader, 'b', stable, lp)];
  return { lpToken: trader.lp, deposit };
}

type LiquidityAccounts = Record<'lpMint' | 'lpToken' | 'vault' | 'lpTokenProgram', Address>;

async function liquidityAccounts(
  trine: Trine,
  element: Element,
  lpToken: Address,
): Promise<LiquidityAccounts> {
  const lp = elementToken(trine, element, 'lp');
  return {
    lpMint: lp.address,
    lpToken,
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
  readonly opening: Instruction[];
  readonly input: LiquidityAccounts &
    Record<'config' | 'books' | 'stake', Address> & { depositor: TransactionSigner };
}

async function refund(trine: Trine, { signer, stake }: OfStake): Promise<Refund> {
  const { element } = (await fetchAccount(trine, accounts.stake, stake)).data.state;
  const lp = elementToken(trine, element, 'lp');
  const { address, opening } = await receivingAccount(trine, signer, signer.address, lp);
  return {
    opening,
    input: {
      ...(await liquidityAccounts(trine, element, address)),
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
  const [{ opening, input }, counter] = await Promise.all([
    refund(trine, order),
    fetchCounter(trine, mint),
  ]);
  const nft = await burnNftAccounts(trine, 'stargrid', signer.address, mint);
  const instruction = getUnstakeByBurnInstruction(
    { ...input, ...nft, counter: counter.address, counterMint: mint },
    here(trine),
  );
  // With the stake that created it, a level-8 Counter's account can close and return its rent.
  const origin = { address: counter.data.stake, role: AccountRole.WRITABLE };
  const burn = { ...instruction, accounts: [...instruction.accounts, origin] };
  const label = `Burn ${counterName(counter.data)} for its stake`;
  return actionOf(trine, signer, label, ...opening, burn);
}

/** Takes back the stake of a singly created Counter that has reached level 8, whoever holds it. */
export async function unstakeByLevel(trine: Trine, order: OfStake): Promise<Action> {
  const { opening, input } = await refund(trine, order);
  const counter = await counterAddress(trine, await counterMintAddress(trine, order.stake, 0));
  const instruction = getUnstakeByLevelInstruction({ ...input, counter }, here(trine));
  return actionOf(
    trine,
    order.signer,
    'Take the stake back for the level reached',
    ...opening,
    instruction,
  );
}

/** Takes back what is left of a stake whose lock has run out. */
export async function unstakeByTime(trine: Trine, order: OfStake): Promise<Action> {
  const { opening, input } = await refund(trine, order);
  const instruction = getUnstakeByTimeInstruction(input, here(trine));
  return actionOf(trine, order.signer, 'Take the unlocked stake back', ...opening, instruction);
}
