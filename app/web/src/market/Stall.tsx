import { INDEX_LIMITS } from '@trine/sdk/indexed';
import { type ReactNode, useState } from 'react';
import { Amount, Boundary, Choice, DialogButton, Notice, Row, Stats, formatNumber } from '../kit';
import { NeedsWallet, useVisitor } from '../wallet';
import { useOffers, useSupply, useTerms } from './data';
import { ForSale } from './ForSale';
import { TraitOfferForm } from './OfferForm';
import { OpenOffers } from './Offers';
import { LastSale, Sales } from './Sales';
import { SellAny } from './Sell';
import { useTraits } from './useTraits';
import { type Ware, oneOf } from './ware';
import { Yours } from './Yours';

const VIEWS = ['For sale', 'Offers', 'Sales'] as const;

function Figures({ ware }: { ware: Ware }): ReactNode {
  const { listed, cheapest } = useSupply(ware.kind);
  const [best] = useOffers(ware.kind);
  const [floor] = cheapest;
  return (
    <div className="market-figures">
      <Stats
        of={{
          Floor: floor ? <Amount value={floor.price} token={floor.token} /> : 'None',
          Listed: `${formatNumber(listed)}${listed === INDEX_LIMITS.count ? '+' : ''}`,
          'Best offer': best ? <Amount value={best.price} token={best.token} /> : 'None',
          'Last sale': (
            <Boundary loading="…">
              <LastSale ware={ware} />
            </Boundary>
          ),
        }}
      />
    </div>
  );
}

/** The market for one kind of item. */
export function Stall({ ware }: { ware: Ware }): ReactNode {
  const [wallet, { listingsClosed, offersClosed }] = [useVisitor(), useTerms(ware.kind)];
  const [view, setView] = useState<(typeof VIEWS)[number]>('For sale');
  const traits = useTraits(ware);
  return (
    <>
      {listingsClosed && <Notice tone="warn">{listingsClosed}</Notice>}
      <Figures ware={ware} />
      {wallet && (
        <Boundary key={wallet} loading={null}>
          <Yours ware={ware} />
        </Boundary>
      )}
      <div className="market-views">
        <Choice
          label="Show"
          options={VIEWS.map((it) => [it, it] as const)}
          value={view}
          onChange={setView}
        />
        <Row>
          {!offersClosed && (
            <DialogButton label="Make an offer" title={`Offer for ${oneOf(ware)}`}>
              <TraitOfferForm ware={ware} from={traits.choices} />
            </DialogButton>
          )}
          {!listingsClosed && (
            <DialogButton look="primary" label={`Sell ${oneOf(ware)}`}>
              <NeedsWallet>
                <SellAny ware={ware} />
              </NeedsWallet>
            </DialogButton>
          )}
        </Row>
      </div>
      <Boundary key={view}>
        {view === 'For sale' && <ForSale ware={ware} traits={traits} />}
        {view === 'Offers' && <OpenOffers ware={ware} />}
        {view === 'Sales' && <Sales ware={ware} />}
      </Boundary>
    </>
  );
}
