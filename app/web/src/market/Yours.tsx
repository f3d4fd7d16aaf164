import * as market from '@trine/sdk/market';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions';
import { Amount, Gallery, Notice, Panel, Section } from '../kit';
import { usePosition } from './data';
import { ItemName } from './ItemName';
import { OfferList } from './Offers';
import { ItemLine } from './parts';
import { ListingControls } from './Sell';
import type { Ware } from './ware';

/** An egg that was bought by an offer may have hatched since, and then waits among the dragons. */
export function kindOfClaim(claim: market.Claim): market.ItemKind {
  return claim.type === 'nft' ? claim.item.kind : claim.of.kind;
}

function ClaimRow({ ware, claim }: { ware: Ware; claim: market.Claim }): ReactNode {
  return (
    <li>
      {claim.type === 'nft' ? (
        <ItemLine ware={ware} item={claim.item}>
          <p className="small good">Your offer was accepted.</p>
        </ItemLine>
      ) : (
        <div>
          <strong>
            <Amount value={claim.amount} token={claim.token} />
          </strong>{' '}
          from selling {claim.of.id ? <ItemName ware={ware} id={claim.of.id} /> : `${ware.noun}s`}
        </div>
      )}
      <ActionButton
        compact
        label="Collect"
        action={(trine, signer) => market.collect(trine, { signer, claim })}
      />
    </li>
  );
}

/** What the connected wallet has on the market, of one kind. */
export function Yours({ ware }: { ware: Ware }): ReactNode {
  const position = usePosition();
  const claims = position.claims.filter(
    (claim) => kindOfClaim(claim) === ware.kind && (claim.type === 'nft' || !ware.Credit),
  );
  const listings = position.listings.filter(({ item }) => item.kind === ware.kind);
  const offers = position.offers.filter(({ wanted }) => wanted.kind === ware.kind);
  return (
    <>
      {ware.Credit && <ware.Credit />}
      {claims.length > 0 && (
        <Panel title="Waiting for you">
          <ul className="chores market-rows">
            {claims.map((claim) => (
              <ClaimRow key={claim.address} ware={ware} claim={claim} />
            ))}
          </ul>
        </Panel>
      )}
      {listings.length > 0 && (
        <Section title="Your listings">
          <Gallery size="large" items={listings} id={({ item }) => item.id}>
            {(listing) => (
              <article className="panel stack" aria-label={listing.item.name}>
                <ItemLine ware={ware} item={listing.item}>
                  <strong className="price">
                    <Amount value={listing.price} token={listing.token} />
                  </strong>
                </ItemLine>
                {listing.blocked && <Notice tone="warn">{listing.blocked}</Notice>}
                <ListingControls ware={ware} listing={listing} />
              </article>
            )}
          </Gallery>
        </Section>
      )}
      <OfferList ware={ware} title="Your offers" offers={offers} />
    </>
  );
}
