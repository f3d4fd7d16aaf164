import { isNone } from '@solana/kit';
import { SIGNS } from '@trine/art';
import {
  Currency,
  type EggOutlook,
  type Lot,
  closeLot,
  fetchEggOutlook,
  findLots,
  lotLeader,
  openLots,
  placeBid,
  quoteBid,
  releaseEggs,
  rules,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { Countdown, SkipWait, useChain, useNow } from '../../chain';
import {
  Button,
  DialogButton,
  Empty,
  Facts,
  Gallery,
  Hint,
  LinkButton,
  Notice,
  Row,
  Screen,
  Stats,
  Tile,
  formatDuration,
  formatNumber,
  useAmountInput,
} from '../../kit';
import { Who, useVisitor } from '../../wallet';
import { PossibleSigns } from './Airdrop';
import { eggArt } from './art';
import { useEggs, useZodiac } from './data';
import { Credit, Money } from './money';

function BidForm({ lot }: { lot: Lot }): ReactNode {
  const state = useZodiac();
  const [least, leader] = [quoteBid(state, lot), lotLeader(lot)];
  const mine = leader === useVisitor();
  const [amount, field, setAmount] = useAmountInput('Your bid', state.tokens[Currency.Mst], {
    initial: least,
    min: least,
  });
  return (
    <>
      <p className="muted">This egg can hatch any sign.</p>
      <PossibleSigns min={1} max={SIGNS.length} />
      <Facts
        of={{
          'Leading bid': leader && <Money value={lot.bidding.topBid} />,
          'Least bid': <Money value={least} />,
        }}
      />
      {field}
      {amount === undefined && (
        <Button compact onClick={() => setAmount(least)}>
          Use the least bid
        </Button>
      )}
      <ActionButton
        label="Place the bid"
        title={`Bid on lot ${lot.number}`}
        warning={
          mine && (
            <>
              You already lead this lot. A new bid takes its whole amount from your wallet, and your{' '}
              <Money value={lot.bidding.topBid} /> becomes credit to claim.
            </>
          )
        }
        details={
          <Hint>
            A bid cannot be withdrawn. If it is beaten, you can claim it back with its SOL deposit.
          </Hint>
        }
        action={
          amount !== undefined &&
          ((trine, signer) => placeBid(trine, { signer, number: lot.number, amount }))
        }
      />
    </>
  );
}

function LotTile({ lot }: { lot: Lot }): ReactNode {
  const { number, bidding } = lot;
  const [state, leader] = [useZodiac(), lotLeader(lot)];
  const mine = leader === useVisitor();
  const ended = rules.biddingHasEnded(bidding, useNow());
  const clock = (
    <>
      <Who address={lot.leader} /> {ended && 'won'}
      {!ended && (
        <div>
          Ends in <Countdown to={bidding.closesAt} />
        </div>
      )}
    </>
  );
  return (
    <Tile
      art={eggArt()}
      title={`Lot ${number}`}
      subtitle={leader ? clock : 'No bids yet'}
      badge={mine ? (ended ? 'Yours' : 'You lead') : leader && (ended ? 'Sold' : 'Live')}
      badgeTone={mine ? 'good' : 'warn'}
      selected={mine}
    >
      <strong className="headline">
        <Money value={leader ? bidding.topBid : quoteBid(state, lot)} />
      </strong>
      {ended ? (
        <ActionButton
          look={mine ? 'primary' : 'plain'}
          label={mine ? 'Collect the egg' : 'Close the lot'}
          details={
            <Hint>
              This gives the egg to its winner. The keeper normally does it within a minute.
            </Hint>
          }
          action={(trine, signer) => closeLot(trine, { signer, number })}
        />
      ) : (
        <>
          {mine && <SkipWait to={bidding.closesAt} />}
          <DialogButton
            look={mine ? 'plain' : 'primary'}
            label={mine ? 'Raise' : leader ? 'Outbid' : 'Bid'}
            title={`Lot ${number}`}
          >
            <BidForm lot={lot} />
          </DialogButton>
        </>
      )}
    </Tile>
  );
}

/** The keeper's chores, for when it is away. */
function Restock({ due, lotsToOpen }: EggOutlook): ReactNode {
  if (due === 0n && lotsToOpen.length === 0) return null;
  return (
    <Notice tone="quiet">
      <Row align="spread">
        More eggs are ready for auction. The keeper will put them up, or you can.
        {due > 0n ? (
          <ActionButton
            compact
            look="plain"
            label="Release the eggs"
            action={(trine, signer) => releaseEggs(trine, { signer })}
          />
        ) : (
          <ActionButton
            compact
            look="plain"
            label="Open the next lots"
            details={<Hint>Each lot's rent returns to you when it closes.</Hint>}
            action={(trine, signer) => openLots(trine, { signer })}
          />
        )}
      </Row>
    </Notice>
  );
}

function Winnings(): ReactNode {
  const won = useEggs().filter(({ data }) => data.number > 0n && isNone(data.incubation)).length;
  if (won === 0) return null;
  return (
    <Notice tone="accent">
      <Row align="spread">
        <strong>You won {won === 1 ? 'an egg' : `${won} eggs`}.</strong>
        <LinkButton compact look="primary" to="/zodiac/eggs">
          Go to your nest
        </LinkButton>
      </Row>
    </Notice>
  );
}

export function Auctions(): ReactNode {
  const { settings, setup } = useZodiac().config.data;
  const [lots, outlook] = useChain('zodiac/auctions', (trine) =>
    Promise.all([findLots(trine), fetchEggOutlook(trine)]),
  );
  const quiet = formatDuration(settings.tuning.lotQuietSecs / setup.terms.timeScale.factor);
  return (
    <Screen
      title="Auctions"
      lead={`Each lot is one egg. Hold the top bid for ${quiet} and it is yours.`}
    >
      {useVisitor() && <Winnings />}
      <Credit />
      <Stats
        of={{
          'Lots running': lots.length,
          'Eggs left': `${formatNumber(outlook.unsold)} of ${formatNumber(outlook.released)}`,
          'More eggs when the supply grows by': <Money value={outlook.mstUntilRelease} />,
        }}
      />
      <Restock {...outlook} />
      <div className="lots">
        <Gallery
          items={lots}
          id={({ address }) => address}
          empty={
            <Empty
              title="No lots are running"
              art={eggArt()}
              action={<LinkButton to="/zodiac/market">Buy a card instead</LinkButton>}
            />
          }
        >
          {({ data }) => <LotTile lot={data} />}
        </Gallery>
      </div>
    </Screen>
  );
}
