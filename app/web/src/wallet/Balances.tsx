import type { Address } from '@solana/kit';
import { type Token, solBalance, tokenBalance } from '@trine/sdk';
import type { ReactNode } from 'react';
import { useQuote, useTrine } from '../chain';
import { Amount, Hint, SOL } from '../kit';
import { useMine } from './context';

/** What the connected wallet holds of a token. */
export function useBalance(token: Token): bigint {
  return useMine(['balance', token.address], (trine, wallet) => tokenBalance(trine, wallet, token));
}

/** SOL, and those of `symbols` that the deployment has. With no `symbols`, all of its tokens. */
export function Balances({
  wallet,
  symbols,
}: {
  wallet: Address;
  symbols?: readonly string[];
}): ReactNode {
  const { mints } = useTrine().deployment;
  const tokens = (symbols ?? Object.keys(mints)).flatMap((symbol) => mints[symbol] ?? []);
  const { value: balances, problem } = useQuote(['balances', wallet, symbols], (trine) =>
    Promise.all([
      ...tokens.map(async (token) => ({ token, value: await tokenBalance(trine, wallet, token) })),
      solBalance(trine, wallet).then((value) => ({ token: SOL, value })),
    ]),
  );
  if (!balances && problem) return <Hint>The balances cannot be read. {problem}</Hint>;
  return (
    <ul className="balances" aria-label="Balances">
      {balances?.map(({ token, value }) => (
        <li key={token.symbol}>
          <Amount value={value} token={token} />
        </li>
      ))}
    </ul>
  );
}
