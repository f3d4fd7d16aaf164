import type { Address, TransactionSigner } from '@solana/kit';
import { type Action, type Confirmed, rules, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { until } from '../../until';

export const WEEK = 7;

/** Signs and sends, with or without narration. */
export type Send = (action: Promise<Action>) => Promise<Confirmed>;

export interface Arrival {
  readonly signer: TransactionSigner;
  readonly element: stargrid.Element;
  readonly counters: number;
  readonly hex: stargrid.Hex;
}

/** Takes a funded wallet from nothing to its own planet, and returns the Counter that stands on it. */
export async function arrive(
  trine: Trine,
  send: Send,
  { signer, element, counters, hex }: Arrival,
): Promise<Address> {
  await send(stargrid.createDriver(trine, { signer }));
  await send(stargrid.stakeLiquidity(trine, { signer, element, counters, payWith: 'stable' }));
  const { stable } = stargrid.elementTokens(trine, element);
  const other = stargrid.otherElement(element);
  await send(
    stargrid.swap(trine, {
      signer,
      element: other,
      direction: 'buy',
      amount: rules.baseUnits(5n, stable.decimals),
    }),
  );
  const { mint: counter } = await until('the keeper to mint the Counters', async () => {
    const minted = await stargrid.fetchCounters(trine, signer.address);
    return minted.length === counters && minted[0];
  });
  const prepayment = await stargrid.suggestBurn(trine, signer.address, { element, periods: WEEK });
  await send(stargrid.logIn(trine, { signer, counter, hex, prepayment }));
  return counter;
}
