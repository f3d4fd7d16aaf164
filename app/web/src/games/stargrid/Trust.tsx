import type { Address } from '@solana/kit';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import {
  Badge,
  Empty,
  Facts,
  Hint,
  Panel,
  Row,
  Screen,
  Stats,
  Table,
  formatBps,
  useAddressInput,
} from '../../kit';
import { Who } from '../../wallet';
import { usePlayer, useRelations, useWorld } from './data';
import { NewDriver } from './Driver';
import { Gain, useNextRate } from './Gain';

export function Trust(): ReactNode {
  const [player, relations, { moment }] = [usePlayer(), useRelations(), useWorld()];
  const [other, field] = useAddressInput('Wallet to approve');
  const { trustBps, trustCapBps } = moment.settings;
  return (
    <Screen
      title="Trust"
      lead="Approve a wallet, and both Drivers convert better. Approve each other, and you are allies."
    >
      {player ? (
        <>
          <Stats
            of={{
              'Partners next period': player.state.nextHoldings.partners,
              'Driver rate for each': `+${formatBps(trustBps)}`,
              'At most': `+${formatBps(trustCapBps)}`,
            }}
          />
          <NextRate player={player} />
          <Panel title="Approve a wallet">
            <Hint>
              It may then log in on the planets that you marked. Allies cannot attack each other or
              replace each other's marks. Every change counts from the next period.
            </Hint>
            {field}
            <ActionButton
              label="Approve"
              details={other && <TrustGain other={other} />}
              action={
                other &&
                ((trine, signer) => stargrid.setTrust(trine, { signer, other, approved: true }))
              }
            />
          </Panel>
          <Table
            label="Partners"
            items={relations}
            id={(it) => it.other}
            empty={
              <Empty title="No partners yet">
                Select a Counter on the map to approve its pilot.
              </Empty>
            }
            columns={{
              Wallet: (it) => <Who address={it.other} />,
              Now: (it) => <BondBadge {...it.now} />,
              'Next period': (it) => <BondBadge {...it.next} />,
              Change: (it) => (
                <Row>
                  <TrustButton other={it.other} />
                  {it.mayDecline && (
                    <ActionButton
                      compact
                      look="plain"
                      label="Take my rent back"
                      action={(trine, signer) =>
                        stargrid.declineTrust(trine, { signer, other: it.other })
                      }
                    />
                  )}
                  {it.ended && (
                    <ActionButton
                      compact
                      look="plain"
                      label="Forget"
                      action={(trine, signer) =>
                        stargrid.closeTrust(trine, { signer, other: it.other })
                      }
                    />
                  )}
                </Row>
              ),
            }}
          />
        </>
      ) : (
        <NewDriver />
      )}
    </Screen>
  );
}

function NextRate({ player }: { player: stargrid.Player }): ReactNode {
  return <Facts of={{ 'Your Driver rate next period': useNextRate(player) }} />;
}

function TrustGain({ other }: { other: Address }): ReactNode {
  const [player, relations] = [usePlayer(), useRelations()];
  if (relations.some((it) => it.other === other && it.next.received)) {
    return (
      <Hint>
        This wallet adds to your rate already. From the next period, you will also be allies.
      </Hint>
    );
  }
  return player && <Gain player={player} partners={1} />;
}

function BondBadge({ given, received, allied }: stargrid.Bond): ReactNode {
  if (allied) return <Badge tone="good">Allies</Badge>;
  if (given || received) return <Badge>{given ? 'You approve' : 'Approves you'}</Badge>;
  return <Badge tone="quiet">None</Badge>;
}

export function TrustButton({ other }: { other: Address }): ReactNode {
  const approved = !useRelations().find((it) => it.other === other)?.next.given;
  return (
    <ActionButton
      compact
      look="plain"
      label={approved ? 'Approve this pilot' : 'End approval'}
      details={approved && <TrustGain other={other} />}
      action={(trine, signer) => stargrid.setTrust(trine, { signer, other, approved })}
    />
  );
}
