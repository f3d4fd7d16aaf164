import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { ActionButton, NftFooter } from '../../actions';
import { useTrine } from '../../chain';
import { CheckResult } from '../../draws';
import {
  Amount,
  Art,
  Columns,
  Facts,
  Hint,
  Meter,
  Row,
  Section,
  Stack,
  formatNumber,
  useCountInput,
} from '../../kit';
import { SellButton } from '../../market';
import { useBalance } from '../../wallet';
import { artOf, habitatName, type Hatched, useConfig } from './data';
import { StationButton } from './DragonTile';
import { Family } from './Family';
import { DRAGONS } from './trade/wares';

const { rules } = modragon;

export function DragonDetails({ nft }: { nft: Hatched }): ReactNode {
  const { address, mint, data, dragon } = nft;
  const { leastPotential, mostPotential } = rules.qualityFacts(dragon.quality);
  return (
    <>
      <Columns>
        <Art svg={artOf(data)} />
        <Stack>
          <Facts
            of={{
              Ability: formatNumber(dragon.ability),
              Potential: `${dragon.potential} (${leastPotential}–${mostPotential})`,
              Habitat: habitatName(rules.habitatOf(dragon)),
              Stars: `${dragon.star} of ${rules.limits().star}`,
              Breedings:
                dragon.quality === modragon.Quality.Legendary
                  ? 'A Legendary cannot breed'
                  : `${dragon.breedings} of ${rules.limits().breedings}`,
              Generation: data.generation || 'Genesis',
            }}
          />
          <Growth key={`${dragon.star}/${dragon.level}`} nft={nft} />
        </Stack>
      </Columns>
      <Section title="Family tree">
        <Family mint={mint} />
      </Section>
      <Row>
        <StationButton nft={nft} />
        <SellButton
          compact
          ware={DRAGONS}
          id={mint}
          disabled={nft.stationed && 'Recall it first.'}
        />
        <CheckResult
          label="Check its hatch"
          address={address}
          oldestFirst
          matches={({ name }) => name === 'Hatched'}
        />
        {data.generation > 0 && (
          <CheckResult label="Check its breeding" address={address} oldestFirst />
        )}
      </Row>
      <NftFooter game="modragon" mint={mint} />
    </>
  );
}

function Growth({ nft: { mint, dragon } }: { nft: Hatched }): ReactNode {
  const { settings, setup } = useConfig();
  const stone = modragon.stoneToken(useTrine(), rules.habitatOf(dragon));
  const [held, cap] = [useBalance(stone), rules.levelCap(dragon)];
  const [toLevel, field] = useCountInput('Raise to level', {
    min: Math.min(dragon.level + 1, cap),
    max: cap,
  });
  const atCap = dragon.level >= cap;
  const meter = (
    <Meter label="Level" value={dragon.level} max={cap} text={`${dragon.level} / ${cap}`} />
  );
  if (atCap && dragon.star >= rules.limits().star)
    return <Hint>It is fully grown, at level {cap}.</Hint>;

  if (toLevel === undefined)
    return (
      <>
        {meter}
        {field}
      </>
    );

  const { ability } = setup.constants;
  const { cost, grown } = atCap
    ? rules.quoteStar(dragon, settings, ability)
    : rules.quoteLevels(dragon, toLevel, settings, ability);
  return (
    <>
      {meter}
      {!atCap && field}
      <Facts
        of={{
          Burns: <Amount value={cost} token={stone} />,
          'New ability': formatNumber(grown.ability),
        }}
      />
      <ActionButton
        keepOpen
        label={atCap ? 'Add a star' : 'Level up'}
        disabled={held < cost && `Mine and claim more ${stone.symbol} first.`}
        action={(trine, signer) =>
          atCap
            ? modragon.starUp(trine, { signer, dragon: mint })
            : modragon.levelUp(trine, { signer, dragon: mint, toLevel })
        }
      />
    </>
  );
}
