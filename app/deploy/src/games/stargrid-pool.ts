import { getInitializeMint2Instruction } from '@solana-program/token';
import type { Address } from '@solana/kit';
import {
  type DeployedToken,
  formatTokens,
  openTokenAccount,
  prepare,
  TOKEN_PROGRAM_ADDRESS,
  tokenAccount,
  transferTokens,
} from '@trine/sdk';
import { tokenSwap } from '@trine/sdk/stargrid';
import { exists, MINT_BYTES, seededAccount, TOKEN_ACCOUNT_BYTES } from '../step';
import type { GameStep, Planning } from './migration';

/** Makes the first LP supply read as 100,000 tokens. */
const LP_DECIMALS = 4;

interface Deposit {
  readonly token: DeployedToken;
  readonly amount: bigint;
}

export interface PoolOrder extends tokenSwap.Both<Deposit> {
  readonly program: Address;
  readonly feeBps: number;
  readonly lpSymbol: string;
}

export interface PoolPlan {
  readonly address: Address;
  readonly lp: DeployedToken;
  readonly steps: readonly GameStep[];
}

/** An SPL Token Swap pool, whose first LP tokens go to the authority. */
export async function planPool(
  { trine, authority, problems }: Planning,
  order: PoolOrder,
): Promise<PoolPlan> {
  const { program, feeBps, lpSymbol, a, b } = order;
  if (b.token.program !== TOKEN_PROGRAM_ADDRESS) {
    problems.add(
      `mints.${b.token.symbol}`,
      'SPL Token Swap cannot pool a Token-2022 mint with an SPL Token one',
    );
  }
  const account = await seededAccount(authority, `pool:${a.token.address}`, program);
  const mint = await seededAccount(authority, `lp:${account.address}`, TOKEN_PROGRAM_ADDRESS);
  const lp = {
    address: mint.address,
    symbol: lpSymbol,
    decimals: LP_DECIMALS,
    program: TOKEN_PROGRAM_ADDRESS,
    test: false,
  };
  const owner = await tokenSwap.poolAuthority(program, account.address);
  const keys = {
    program,
    address: account.address,
    authority: owner,
    vaults: { a: await tokenAccount(owner, a.token), b: await tokenAccount(owner, b.token) },
    lpMint: lp.address,
    feeAccount: await tokenAccount(authority.address, lp),
  };

  const minting = `StarGrid: create the mint ${lpSymbol}`;
  const funding = `StarGrid: pool ${formatTokens(a.amount, a.token)} with ${formatTokens(b.amount, b.token)}`;
  const steps: GameStep[] = [
    {
      label: minting,
      accountBytes: [MINT_BYTES, TOKEN_ACCOUNT_BYTES],
      isDone: () => exists(trine, lp.address),
      async action() {
        const instructions = [
          ...(await mint.create(trine, MINT_BYTES)),
          getInitializeMint2Instruction({
            mint: lp.address,
            decimals: LP_DECIMALS,
            mintAuthority: owner,
          }),
          await openTokenAccount(authority, authority.address, lp),
        ];
        return prepare(trine, { label: minting, payer: authority, instructions });
      },
    },
    {
      label: funding,
      accountBytes: [tokenSwap.POOL_BYTES, TOKEN_ACCOUNT_BYTES, TOKEN_ACCOUNT_BYTES],
      spends: [b],
      isDone: () => exists(trine, account.address),
      // One transaction, because anyone could initialise a funded pool and take its LP tokens.
      async action() {
        const deposits = await Promise.all(
          [a, b].map((side) => transferTokens(trine, { ...side, signer: authority, to: owner })),
        );
        const instructions = [
          ...(await account.create(trine, tokenSwap.POOL_BYTES)),
          ...deposits.flatMap((deposit) => deposit.instructions),
          tokenSwap.initializePoolInstruction(keys, feeBps),
        ];
        return prepare(trine, { label: funding, payer: authority, instructions });
      },
    },
  ];
  return { address: account.address, lp, steps };
}
