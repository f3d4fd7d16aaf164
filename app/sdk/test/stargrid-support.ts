import type { Stack } from '@trine/demo';
import type { Action } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';

export const HOUR = 3_600;
export const DAY = 24 * HOUR;

export const send = async (action: Promise<Action>) => (await action).send();

/** A wallet with a Driver, one Counter, and plenty of both tokens to burn. */
export async function newPilot(stack: Stack, element: stargrid.Element) {
  const { trine } = stack;
  const signer = await stack.newWallet();
  await send(stargrid.createDriver(trine, { signer }));
  await send(stargrid.stakeLiquidity(trine, { signer, element, counters: 1, payWith: 'stable' }));
  const stake = await stargrid.stakeAddress(trine, signer.address, 0);
  await send(stargrid.mintCounter(trine, { signer, stake }));
  await send(
    stargrid.swap(trine, {
      signer,
      element: stargrid.otherElement(element),
      direction: 'buy',
      amount: 5_000_000n,
    }),
  );
  const counter = await stargrid.counterMintAddress(trine, stake, 0);
  const logIn = async (place: Pick<stargrid.Login, 'hex' | 'beside'>, periods = 7) => {
    const prepayment = await stargrid.suggestBurn(trine, signer.address, { element, periods });
    return send(stargrid.logIn(trine, { signer, counter, prepayment, ...place }));
  };
  return { signer, wallet: signer.address, counter, logIn };
}
