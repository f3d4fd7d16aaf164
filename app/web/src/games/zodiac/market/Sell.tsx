import {
  Currency,
  delistCard,
  listCard,
  quoteListing,
  repriceCard,
  rules,
} from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import {
  Choice,
  DialogButton,
  Facts,
  Gallery,
  Hint,
  formatBps,
  useAmountInput,
} from '../../../kit';
import { CardTile, NoCards } from '../cards/parts';
import { type CardNft, ask, isInWallet, strongestFirst, useCards, useZodiac } from '../data';
import { Money } from '../money';

/** Lists a card, or reprices one that is listed. */
function PriceForm({ card: { mint, data } }: { card: CardNft }): ReactNode {
  const state = useZodiac();
  const { [Currency.Mst]: mst, [Currency.Usdt]: usdt } = state.tokens;
  const { value: listed } = ask(() => rules.listingOf(data.state));
  const [price, field] = useAmountInput('Price', mst, { initial: listed?.price });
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
      <ActionButton
        label={listed ? 'Set the price' : 'List it'}
        disabled={
          refusal ?? (quote?.proceeds === 0n && 'At this price the fee would leave you nothing.')
        }
        details={terms}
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

export function SellButton({ card }: { card: CardNft }): ReactNode {
  return (
    <DialogButton label="Sell" title="Name your price">
      <PriceForm card={card} />
    </DialogButton>
  );
}

export function ListingControls({ card }: { card: CardNft }): ReactNode {
  return (
    <div className="moves">
      <DialogButton compact label="Reprice">
        <PriceForm card={card} />
      </DialogButton>
      <ActionButton
        compact
        keepOpen
        look="plain"
        label="Delist"
        action={(trine, signer) => delistCard(trine, { signer, mint: card.mint })}
      />
    </div>
  );
}

/** Picks one of the wallet's cards and prices it. */
export function SellAny(): ReactNode {
  const cards = strongestFirst(useCards().filter(isInWallet));
  const [mint, setMint] = useState(cards.length === 1 ? cards[0]?.mint : undefined);
  const chosen = cards.find((card) => card.mint === mint);
  return (
    <>
      <Gallery
        size="small"
        items={cards}
        id={(card) => card.mint}
        empty={<NoCards title="No card to sell">A seated card must leave its field first.</NoCards>}
      >
        {(card) => (
          <CardTile card={card} selected={card === chosen} onClick={() => setMint(card.mint)} />
        )}
      </Gallery>
      {chosen ? (
        <PriceForm key={chosen.mint} card={chosen} />
      ) : (
        cards.length > 0 && <Hint>Choose the card to sell.</Hint>
      )}
    </>
  );
}
