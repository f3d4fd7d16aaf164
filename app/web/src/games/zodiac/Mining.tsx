import { type Chore, listDue, planBatch } from '@trine/sdk';
import {
  Currency,
  claimMining,
  fetchSolvency,
  findBurnedCards,
  fundMining,
  quoteMining,
  retireCard,
} from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { Countdown, useChain } from '../../chain';
import {
  DialogButton,
  Hint,
  Notice,
  Panel,
  Row,
  Screen,
  Stats,
  Table,
  formatDuration,
  formatNumber,
  useAmountInput,
} from '../../kit';
import { CardName, NoCards, placeOf } from './cards/parts';
import {
  attackOf,
  strongestFirst,
  sum,
  useCards,
  useLiveZodiac,
  usePlayer,
  useZodiac,
} from './data';
import { Money } from './money';

/** Each card is claimed once, however much it has mined again by the time the last part lands. */
function ClaimAll({ disabled }: { disabled: boolean }): ReactNode {
  return (
    <ActionButton
      label="Claim all"
      disabled={disabled}
      action={async (trine, signer) => {
        const due = await listDue(trine, signer.address, { games: ['zodiac'] });
        return planBatch(trine, {
          signer,
          tasks: due.filter((it): it is Chore => it.kind === 'claim'),
        });
      }}
    />
  );
}

function Donation(): ReactNode {
  const [amount, field] = useAmountInput('Amount', useZodiac().tokens[Currency.Mst]);
  const warning = (
    <Notice tone="warn">
      This is a gift to all miners. It earns you nothing, and nobody can take it back.
    </Notice>
  );
  return (
    <>
      {warning}
      {field}
      <ActionButton
        label="Give to the vault"
        details={warning}
        action={amount !== undefined && ((trine, signer) => fundMining(trine, { signer, amount }))}
      />
    </>
  );
}

function BurnedCards(): ReactNode {
  const burned = useChain('zodiac/burned', findBurnedCards, { every: false });
  return (
    <>
      <Hint>
        A card whose NFT was burned outside the game takes a share of the rewards until somebody
        retires it.
      </Hint>
      <Table
        label="Burned cards"
        items={burned}
        id={({ mint }) => mint}
        empty={<p>There is none to retire.</p>}
        columns={{
          Card: ({ data }) => <CardName stats={data.state.stats} />,
          Action: ({ mint }) => (
            <ActionButton
              compact
              keepOpen
              label="Retire"
              action={(trine, signer) => retireCard(trine, { signer, mint })}
            />
          ),
        }}
      />
    </>
  );
}

function Vault(): ReactNode {
  const { vaults, miningRunwaySecs, books } = useChain('zodiac/solvency', fetchSolvency);
  const { holds, owes } = vaults.mining;
  return (
    <Panel
      title="The mine"
      actions={
        <>
          <DialogButton compact label="Fund the vault">
            <Donation />
          </DialogButton>
          <DialogButton compact label="Retire burned cards">
            <BurnedCards />
          </DialogButton>
        </>
      }
    >
      {holds < owes && (
        <Notice tone="warn">
          The vault holds less than it owes. A claim pays what there is, and the rest stays yours.
        </Notice>
      )}
      <Stats
        of={{
          'In the vault': <Money value={holds} />,
          'Enough for': formatDuration(miningRunwaySecs),
          'Cards mining': formatNumber(books.mine.cards),
        }}
      />
    </Panel>
  );
}

export function Mining(): ReactNode {
  const state = useLiveZodiac();
  const { weight, accruedTo } = state.ledger.data.books.mine.pool;
  const past = usePlayer()?.data.purse.miningOwed ?? 0n;
  const cards = strongestFirst(useCards()).map((card) => ({
    ...card,
    ...quoteMining(state, card.data),
  }));
  const unclaimed = past + sum(cards.map((card) => card.unclaimed));
  const share = weight > 0n ? Number(sum(cards.map(attackOf))) / Number(weight) : 0;
  return (
    <Screen
      title="Mining"
      lead="Every card mines by its attack, in your wallet, in a field or on the market."
    >
      {state.now < accruedTo && (
        <Notice>
          Mining starts in <Countdown to={accruedTo} />.
        </Notice>
      )}
      <section className="panel hoard" aria-label="Your rewards">
        <span className="muted">Mined and unclaimed</span>
        <strong>
          <Money value={unclaimed} />
        </strong>
        <Row align="centred">
          <ClaimAll disabled={unclaimed === 0n} />
        </Row>
      </section>
      <Stats
        of={{
          'You mine a day': <Money value={sum(cards.map((card) => card.perDay))} />,
          'Your share of all attack': `${formatNumber(100 * share, 3)}%`,
          'Unclaimed from cards sold or recycled': past > 0n && <Money value={past} />,
        }}
      />
      <div className="rewards">
        <Table
          label="Rewards by card"
          items={cards}
          id={({ mint }) => mint}
          empty={<NoCards title="No card is mining for you" />}
          columns={{
            Card: (card) => <CardName stats={card.data.state.stats}>{placeOf(card)}</CardName>,
            Unclaimed: (card) => (
              <>
                <strong>
                  <Money value={card.unclaimed} />
                </strong>
                <Hint>
                  <Money value={card.perDay} /> a day
                </Hint>
              </>
            ),
            Action: ({ mint, unclaimed }) => (
              <ActionButton
                compact
                look="plain"
                label="Claim"
                action={
                  unclaimed > 0n &&
                  ((trine, signer) => claimMining(trine, { signer, mints: [mint] }))
                }
              />
            ),
          }}
        />
      </div>
      <Vault />
    </Screen>
  );
}
