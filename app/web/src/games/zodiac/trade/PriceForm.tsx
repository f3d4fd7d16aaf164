import { Currency, listCard, quoteListing, repriceCard, rules } from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { Choice, Facts, Hint, Notice, formatBps, useAmountInput } from '../../../kit';
import { LEAVES_NOTHING, type PriceFormProps, useBearings } from '../../../market';
import { ask, useZodiac } from '../data';
import { Money } from '../money';

/** A card's listing also says whether buyers may pay in USDT. */
export function CardPriceForm({ item, shown }: PriceFormProps<'card'>): ReactNode {
  const [state, { hint, warn }, { mint, data }] = [useZodiac(), useBearings(item), item.nft];
  const { [Currency.Mst]: mst, [Currency.Usdt]: usdt } = state.tokens;
  const { value: listed } = ask(() => rules.listingOf(data.state));
  const [price, field] = useAmountInput('Price', mst, { initial: listed?.price, hint });
  const [takesUsdt, setTakesUsdt] = useState(listed?.minUsdtProceeds !== null);
  const { value: quote, refusal } = ask(() =>
    price === undefined
      ? undefined
      : quoteListing(state, { price, minUsdtProceeds: takesUsdt ? undefined : null }),
  );
  const terms = quote && (
    <Facts
      of={{
        [`Market fee, ${formatBps(rules.marketFeeBps())}`]: <Money value={quote.fee} />,
        'You get': <Money value={quote.proceeds} />,
        'Or at least': quote.minUsdtProceeds !== null && (
          <Money value={quote.minUsdtProceeds} currency={Currency.Usdt} />
        ),
      }}
    />
  );
  const warning = warn(price);
  return (
    <>
      {field}
      <Choice
        label="Buyers may pay in"
        value={takesUsdt}
        onChange={setTakesUsdt}
        options={[
          [true, `${mst.symbol} or ${usdt.symbol}`],
          [false, `${mst.symbol} only`],
        ]}
      />
      {terms}
      {takesUsdt && quote?.minUsdtProceeds === null && (
        <Hint>
          There is no {usdt.symbol} rate now, so this listing will take {mst.symbol} only.
        </Hint>
      )}
      {warning && <Notice tone="warn">{warning}</Notice>}
      <ActionButton
        label={listed ? 'Set the price' : 'List it'}
        disabled={refusal ?? (quote?.proceeds === 0n && LEAVES_NOTHING)}
        warning={warning}
        details={
          <>
            {shown}
            {terms}
          </>
        }
        action={
          quote &&
          ((trine, signer) =>
            (listed ? repriceCard : listCard)(trine, {
              signer,
              mint,
              price: quote.price,
              minUsdtProceeds: quote.minUsdtProceeds,
            }))
        }
      />
      {!listed && (
        <Hint>
          The market holds the NFT until it sells or you delist it. It goes on mining for you.
        </Hint>
      )}
    </>
  );
}
