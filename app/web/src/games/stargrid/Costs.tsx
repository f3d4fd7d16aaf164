import { formatTokens } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { Facts, Notice } from '../../kit';
import { useBalance } from '../../wallet';
import { useTokens } from './data';
import { FuelAmount, isSomeFuel } from './figures';
import { SwapTerms } from './SwapTerms';

interface CostsProps {
  element: stargrid.Element;
  quote: stargrid.FuelQuote;
}

/** What a quote burns, and a way to buy the other element's token if the wallet is short of it. */
export function Costs({ element, quote }: CostsProps): ReactNode {
  const { planetFee, payment } = quote;
  const { bridged, native } = useTokens(element);
  const shortOfBridged = payment.fromWallet.bridged - useBalance(bridged);
  const shortOfNative = payment.fromWallet.native - useBalance(native);
  const order = { element: stargrid.otherElement(element), amount: shortOfNative };
  return (
    <>
      <Facts
        of={{
          'Planet fee': isSomeFuel(planetFee) && <FuelAmount element={element} fuel={planetFee} />,
          'From your hold': isSomeFuel(payment.fromHold) && (
            <FuelAmount element={element} fuel={payment.fromHold} />
          ),
          'Burned from your wallet': <FuelAmount element={element} fuel={payment.fromWallet} />,
        }}
      />
      {shortOfBridged > 0n && (
        <Notice tone="warn">You need {formatTokens(shortOfBridged, bridged)} more.</Notice>
      )}
      {shortOfNative > 0n && (
        <Notice tone="warn">
          <p>You need {formatTokens(shortOfNative, native)} more.</p>
          <ActionButton
            compact
            keepOpen
            label={`Buy the missing ${native.symbol}`}
            action={(trine, signer) => stargrid.buyAtLeast(trine, { ...order, signer })}
            explain={(built) => <SwapTerms quote={built.quote} />}
          />
        </Notice>
      )}
    </>
  );
}
