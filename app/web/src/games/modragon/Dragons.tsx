import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { NftFooter } from '../../actions';
import { useTrine } from '../../chain';
import { CheckResult, DrawProgress } from '../../draws';
import { Dialog, Empty, Gallery, LinkButton, Screen, Section, Tile, useOpened } from '../../kit';
import { SellButton } from '../../market';
import { artOf, elementNames, genesisEggArt, useCreatures, useDragons } from './data';
import { DragonDetails } from './DragonDetails';
import { DragonTile, StationButton, useDragonFilters } from './DragonTile';
import { EGGS } from './trade/wares';

const { Quality, rules } = modragon;

export function Dragons(): ReactNode {
  const [trine, creatures, dragons] = [useTrine(), useCreatures(), useDragons()];
  const [opened, open] = useOpened(dragons, ({ mint }) => mint);
  const [shown, filters] = useDragonFilters(dragons);
  const eggs = creatures.flatMap((egg) => {
    const pending = modragon.hatchDraw(trine, egg);
    return pending ? [{ ...egg, pending }] : [];
  });
  return (
    <Screen
      title="Your dragons"
      lead="Station a dragon to mine stones, and spend the stones to make it stronger."
    >
      {creatures.length === 0 && (
        <Empty
          title="Your nest is empty"
          art={genesisEggArt(Quality.Rare)}
          action={
            <LinkButton look="primary" to="/modragon/sale">
              Choose an egg
            </LinkButton>
          }
        >
          Every dragon starts as an egg.
        </Empty>
      )}
      {eggs.length > 0 && (
        <Section title="Eggs">
          <Gallery items={eggs} id={(egg) => egg.mint}>
            {({ data, mint, address, pending }) => (
              <Tile
                art={artOf(data)}
                title={modragon.creatureName(data)}
                subtitle={
                  data.generation > 0 ? elementNames(rules.poolElements(data.egg.pool)) : 'Genesis'
                }
              >
                <DrawProgress pending={pending} label="Hatches in" />
                {data.generation > 0 && <CheckResult address={address} oldestFirst />}
                <SellButton compact ware={EGGS} id={mint} />
                <NftFooter game="modragon" mint={mint} />
              </Tile>
            )}
          </Gallery>
        </Section>
      )}
      {dragons.length > 0 && (
        <Section title="Dragons">
          {dragons.length > 1 && filters}
          <Gallery items={shown} id={(it) => it.mint} empty={<Empty title="No dragon matches" />}>
            {(it) => (
              <DragonTile nft={it} onClick={() => open(it)}>
                <StationButton nft={it} />
              </DragonTile>
            )}
          </Gallery>
        </Section>
      )}
      {opened && (
        <Dialog
          wide
          title={modragon.dragonName(opened.seen.dragon)}
          onClose={() => open(undefined)}
        >
          {opened.current ? (
            <DragonDetails nft={opened.current} />
          ) : (
            <Empty title="You no longer have this dragon" />
          )}
        </Dialog>
      )}
    </Screen>
  );
}
