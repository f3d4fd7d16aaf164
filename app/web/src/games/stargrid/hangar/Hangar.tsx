import { counter, driver } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { NftFooter } from '../../../actions';
import { DialogButton, Empty, Gallery, Panel, Screen, Section, Stats } from '../../../kit';
import { useMine } from '../../../wallet';
import { useCounters, usePlayer } from '../data';
import { NewDriver } from '../Driver';
import { formatEn, formatRate } from '../figures';
import { CounterTile } from './CounterTile';
import { StakeForm } from './StakeForm';
import { Stakes } from './Stakes';

export function Hangar(): ReactNode {
  const [player, counters] = [usePlayer(), useCounters()];
  const staking = (
    <DialogButton look="primary" label="Get Counters">
      <StakeForm />
    </DialogButton>
  );
  return (
    <Screen
      title="Hangar"
      lead="Your Driver, your Counters, and the liquidity staked for them."
      actions={player && staking}
    >
      {player ? (
        <>
          <DriverPanel player={player} />
          <Section title="Counters">
            <Gallery
              size="large"
              items={counters}
              id={(it) => it.mint}
              empty={
                <Empty
                  title="No Counters yet"
                  art={counter({ element: 'water', raider: false, level: 0 })}
                >
                  A Counter is your ship on the map. Stake liquidity to get one.
                </Empty>
              }
            >
              {(it) => <CounterTile nft={it} player={player} />}
            </Gallery>
          </Section>
          <Stakes />
        </>
      ) : (
        <NewDriver />
      )}
    </Screen>
  );
}

function DriverPanel({ player }: { player: stargrid.Player }): ReactNode {
  const { element } = player.state.plan;
  const { level, capacity, rate } = useMine(['stargrid/economy', element], (trine, wallet) =>
    stargrid.economicInformation(trine, wallet, element),
  ).driver;
  return (
    <Panel title={`Driver #${player.number}`} art={driver({ level })}>
      <Stats
        of={{
          Level: level,
          Capacity: formatEn(capacity),
          Rate: formatRate(rate),
          'Planets founded or bought': player.state.planetsFounded,
        }}
      />
      <NftFooter game="stargrid" mint={player.driverMint} />
    </Panel>
  );
}
