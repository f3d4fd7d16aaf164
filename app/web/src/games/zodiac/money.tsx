import { Currency, claimCredit } from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../actions';
import { Amount, Choice, Hint, Notice, Row, SOL } from '../../kit';
import { useVisitor } from '../../wallet';
import { type Answer, usePlayer, useZodiac } from './data';

/** Base units of MST, or of `currency`. */
export function Money({
  value,
  currency = Currency.Mst,
}: {
  value: bigint;
  currency?: Currency;
}): ReactNode {
  return <Amount value={value} token={useZodiac().tokens[currency]} />;
}

/** A price, or why there is none, as when the USDT rate has expired. */
export function Price({
  quote,
  currency,
}: {
  quote: Answer<bigint>;
  currency: Currency;
}): ReactNode {
  if (quote.value === undefined) return <span className="small bad">{quote.refusal}</span>;
  return (
    <strong>
      <Money value={quote.value} currency={currency} />
    </strong>
  );
}

/** Returns the currency that the player pays in, and the chips that choose it. */
export function useCurrency(): [Currency, ReactNode] {
  const { tokens } = useZodiac();
  const [currency, setCurrency] = useState(Currency.Mst);
  const options = [Currency.Mst, Currency.Usdt].map((it) => [it, tokens[it].symbol] as const);
  return [
    currency,
    <Choice label="Pay in" options={options} value={currency} onChange={setCurrency} />,
  ];
}

function OwnCredit(): ReactNode {
  const [player, { tokens }] = [usePlayer()?.data, useZodiac()];
  if (!player) return null;
  const credits = [
    { token: tokens[Currency.Mst], value: player.purse.creditMst },
    { token: tokens[Currency.Usdt], value: player.purse.creditUsdt },
    { token: SOL, value: player.creditLamports },
  ].filter(({ value }) => value > 0n);
  if (credits.length === 0) return null;
  return (
    <section aria-label="Credit">
      <Notice tone="good">
        <Row align="spread">
          <div>
            <strong>
              Waiting for you:{' '}
              {credits.map((credit, index) => (
                <span key={credit.token.symbol}>
                  {index > 0 && ' + '}
                  <Amount {...credit} />
                </span>
              ))}
            </strong>
            <Hint>From beaten bids, sales, recycling and returned fees.</Hint>
          </div>
          <ActionButton
            compact
            label="Claim credit"
            action={(trine, signer) => claimCredit(trine, { signer })}
          />
        </Row>
      </Notice>
    </section>
  );
}

/** What the game owes the connected wallet, if anything. */
export function Credit(): ReactNode {
  return useVisitor() && <OwnCredit />;
}
