import type { Account, Address } from '@solana/kit';
import { fetchNfts, NOBODY, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { Countdown, useNow } from '../../../chain';
import { Amount, DialogButton, Notice, Row, Section, Select, Table } from '../../../kit';
import { useMine } from '../../../wallet';
import { useCounters, useTokens, useWorld } from '../data';
import { elementName } from '../figures';

interface Held extends Account<stargrid.Stake> {
  /** The first Counter that it created, if that still exists. */
  readonly first: stargrid.CounterNft | null;
}

async function readStakes(trine: Trine, wallet: Address): Promise<Held[]> {
  const stakes = await stargrid.fetchStakes(trine, wallet);
  const mints = await Promise.all(
    stakes.map(({ address }) => stargrid.counterMintAddress(trine, address, 0)),
  );
  const firsts = await fetchNfts(trine, stargrid.COUNTER, mints);
  return stakes.map((stake, index) => ({ ...stake, first: firsts[index] ?? null }));
}

export function Stakes(): ReactNode {
  const stakes = useMine('stargrid/stakes', readStakes);
  if (stakes.length === 0) return null;
  return (
    <Section title="Stakes">
      <Table
        label="Stakes"
        items={stakes}
        id={(it) => it.address}
        columns={{
          For: ({ data: { state } }) => `${state.counters} × ${elementName(state.element)}`,
          Holds: (it) => <Holding stake={it.data} />,
          Unlocks: (it) => <Countdown to={it.data.state.unlocksAt} done="Unlocked" />,
          'Take back': (it) => <WaysOut stake={it} />,
        }}
      />
    </Section>
  );
}

function Holding({ stake: { state } }: { stake: stargrid.Stake }): ReactNode {
  return <Amount value={stargrid.rules.stakedLp(state)} token={useTokens(state.element).lp} />;
}

function WaysOut({ stake: { address: stake, data, first } }: { stake: Held }): ReactNode {
  const { state } = data;
  const { pace } = useWorld().moment.constants;
  const unlocked = useNow() >= state.unlocksAt;
  const levelled = first && stargrid.rules.levelFreesStake(state, first.data.state, pace);
  const unstake = unlocked ? stargrid.unstakeByTime : levelled && stargrid.unstakeByLevel;
  return (
    <Row>
      {data.minting && (
        <ActionButton
          compact
          look="plain"
          label={`Mint now (${state.unminted} left)`}
          action={(trine, signer) => stargrid.mintCounter(trine, { signer, stake })}
        />
      )}
      {state.units > 0 && unstake && (
        <ActionButton
          compact
          label="Unstake"
          action={(trine, signer) => unstake(trine, { signer, stake })}
        />
      )}
      {state.units > 0 && !unstake && (
        <DialogButton compact label="Burn a Counter">
          <BurnForm stake={stake} element={state.element} />
        </DialogButton>
      )}
    </Row>
  );
}

function BurnForm({ stake, element }: { stake: Address; element: stargrid.Element }): ReactNode {
  const spare = useCounters().filter(
    ({ data }) => data.state.element === element && data.heldFor === NOBODY,
  );
  const [counter, setCounter] = useState(spare[0]?.mint);
  if (!counter)
    return <Notice>Your wallet holds no {elementName(element)} Counter. Log one out first.</Notice>;
  return (
    <>
      <Select
        label="Counter to burn"
        value={counter}
        onChange={setCounter}
        options={spare.map(({ mint, data }) => [mint, stargrid.counterName(data)] as const)}
      />
      <Notice tone="warn">
        The Counter and its levels are destroyed for good. One Counter's stake comes back.
      </Notice>
      <ActionButton
        look="danger"
        label="Burn it"
        action={(trine, signer) => stargrid.unstakeByBurn(trine, { signer, stake, counter })}
      />
    </>
  );
}
