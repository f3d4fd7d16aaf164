import { counter as counterArt } from '@trine/art';
import { NOBODY } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { ActionButton, NftFooter } from '../../../actions';
import { Countdown, useNow, useTrine } from '../../../chain';
import { CheckResult, DrawProgress } from '../../../draws';
import { Facts, Hint, LinkButton, Row, Tile } from '../../../kit';
import { SellButton } from '../../../market';
import { useWorld } from '../data';
import { describeCounter, formatEn, formatRate, traitsOf } from '../figures';
import { COUNTERS } from '../trade/wares';

const { Attribute, Role } = stargrid;

export function CounterTile({
  nft,
  player,
}: {
  nft: stargrid.CounterNft;
  player: stargrid.Player;
}): ReactNode {
  const [world, now, roleDraw] = [useWorld(), useNow(), stargrid.roleDraw(useTrine(), nft)];
  const { mint: counter, data } = nft;
  const { state } = data;
  const { points, rate } = stargrid.rules.counterFigures(world.moment, state);
  const [onMap, raider] = [player.counterMint === counter, state.role === Role.Raider];
  const attributes = [
    Attribute.Move,
    Attribute.Defence,
    Attribute.Luck,
    ...(raider ? [Attribute.Attack] : []),
  ];
  const hasRole = raider || state.role === Role.Producer;
  return (
    <Tile
      art={counterArt(traitsOf(world, data))}
      title={stargrid.counterName(data)}
      subtitle={describeCounter(world, data)}
      badge={onMap && 'On the map'}
    >
      <Facts
        of={{
          Capacity: formatEn(state.size),
          Rate: formatRate(rate),
          Move: state.movePoints,
          Defence: state.defence,
          Luck: state.luck,
          Attack: raider && state.attack,
          'Rests for': state.restsUntil > now && <Countdown to={state.restsUntil} />,
        }}
      />
      {roleDraw && <DrawProgress pending={roleDraw} label="Its role is drawn in" />}
      {points > 0 && (
        <>
          <Hint>
            {points} point{points === 1 ? '' : 's'} to spend
          </Hint>
          <Row>
            {attributes.map((attribute) => (
              <ActionButton
                key={attribute}
                compact
                label={`+1 ${Attribute[attribute]}`}
                action={(trine, signer) =>
                  stargrid.improveCounter(trine, { signer, counter, attribute })
                }
              />
            ))}
          </Row>
        </>
      )}
      {data.heldFor !== NOBODY && !onMap && (
        <ActionButton
          label="Take it back"
          action={(trine, signer) => stargrid.reclaimCounter(trine, { signer, counter })}
        />
      )}
      {data.heldFor === NOBODY && player.counterMint === NOBODY && (
        <LinkButton to="/stargrid/map">Choose where to land</LinkButton>
      )}
      {data.heldFor === NOBODY && <SellButton ware={COUNTERS} id={counter} />}
      {hasRole && (
        <CheckResult
          label="Check its role"
          address={nft.address}
          oldestFirst
          matches={({ name }) => name === 'RoleDrawn'}
        />
      )}
      <NftFooter game="stargrid" mint={counter} />
    </Tile>
  );
}
