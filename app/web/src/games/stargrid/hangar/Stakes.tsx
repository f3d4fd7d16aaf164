import type { Account, Address } from '@solana/kit';
import { fetchNfts, NOBODY, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../actions';
import { Countdown, useNow } from '../../../chain';
import { Amount, DialogButton, Hint, Notice, Row, Section, Table } from '../../../kit';
import { useMine } from '../../../wallet';
import { CounterChoice } from '../CounterChoice';
import { useCounters, usePlayer, useTokens, useWorld } from '../data';
import { describeCounter, elementName } from '../figures';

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
          For: ({ data: { state } }) => `${state.units} × ${elementName(state.element)}`,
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
  const [world, onMap] = [useWorld(), usePlayer()?.counterMint];
  const counters = useCounters().filter(({ data }) => data.state.element === element);
  const spare = counters.filter(({ data }) => data.heldFor === NOBODY);
  const [mint, setMint] = useState<Address>();
  const chosen = spare.find((it) => it.mint === mint);
  if (spare.length === 0) {
    const step = counters.some((it) => it.mint !== onMap)
      ? 'Choose “Take it back” on the one that has left the map.'
      : counters.length > 0 && 'Log yours out first.';
    return (
      <Notice>
        Your wallet holds no {elementName(element)} Counter. {step}
      </Notice>
    );
  }
  return (
    <>
      <Hint>Choose the Counter to burn. One Counter's stake comes back, whatever its level.</Hint>
      <CounterChoice counters={spare} value={mint} onChange={setMint} />
      <ActionButton
        look="danger"
        label="Burn it"
        warning={
          chosen &&
          `${stargrid.counterName(chosen.data)} (${describeCounter(world, chosen.data)}) is destroyed for good.`
        }
        action={
          chosen &&
          ((trine, signer) =>
            stargrid.unstakeByBurn(trine, { signer, stake, counter: chosen.mint }))
        }
      />
    </>
  );
}
