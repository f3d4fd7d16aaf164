import { creatureArt } from '@trine/art';
import * as modragon from '@trine/sdk/modragon';
import { type ReactNode, useMemo, useState } from 'react';
import {
  Button,
  Choice,
  DialogButton,
  Grid,
  Hint,
  Meter,
  Panel,
  Row,
  Screen,
  Section,
  Stats,
  Table,
  formatNumber,
} from '../../kit';
import { useMine } from '../../wallet';
import { elementNames } from './data';
import { Portrait } from './Family';

const { QUALITIES, Quality, rules } = modragon;
const PAGE_SIZE = 36;

export function Handbook(): ReactNode {
  const { bonus, chapters, counts } = useMine('modragon/handbook', modragon.fetchHandbook);
  const [quality, setQuality] = useState(Quality.Common);
  return (
    <Screen
      title="Handbook"
      lead="Station dragons of different forms. Each tier adds power in all five habitats."
    >
      <Stats
        of={{
          'Bonus power': `+${formatNumber(bonus)}`,
          'Forms stationed': chapters.reduce((sum, { forms }) => sum + forms, 0),
        }}
      />
      <Grid>
        {chapters.map((chapter) => (
          <Progress key={chapter.quality} {...chapter} />
        ))}
      </Grid>
      <Section title="Forms">
        <Choice
          label="Quality"
          value={quality}
          onChange={setQuality}
          options={QUALITIES.map((it) => [it, Quality[it]] as const)}
        />
        <Forms key={quality} quality={quality} counts={counts} />
      </Section>
    </Screen>
  );
}

function Progress({ quality, forms, allForms, reached, next, tiers }: modragon.Chapter): ReactNode {
  const name = Quality[quality];
  return (
    <Panel title={name}>
      <Meter
        label={`+${formatNumber(reached?.power ?? 0)} power`}
        value={forms}
        max={next?.forms ?? forms}
        text={`${forms} of ${next?.forms ?? forms}`}
      />
      <Hint>
        {next
          ? `${next.forms - forms} more for +${formatNumber(next.power)}.`
          : 'Every tier is reached.'}{' '}
        There are {allForms} forms.
      </Hint>
      <DialogButton compact label="All tiers" title={`${name} tiers`}>
        <Table
          label={`${name} tiers`}
          items={tiers}
          id={(tier) => tier.forms}
          highlight={(tier) => tier.forms === reached?.forms}
          columns={{ Forms: (tier) => tier.forms, Power: (tier) => `+${formatNumber(tier.power)}` }}
        />
      </DialogButton>
    </Panel>
  );
}

/** Those that are stationed come first. */
function Forms({
  quality,
  counts,
}: {
  quality: modragon.Quality;
  counts: readonly number[];
}): ReactNode {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const all = useMemo(() => rules.entries(quality), [quality]);
  const hasVariants = all.some(({ variant }) => variant > 0);
  const ordered = [
    ...all.filter(({ index }) => counts[index]),
    ...all.filter(({ index }) => !counts[index]),
  ];
  return (
    <>
      <div className="forms">
        {ordered.slice(0, limit).map(({ index, elements, variant }) => (
          <Portrait
            key={index}
            art={creatureArt({ quality, elements, variant })}
            caption={
              hasVariants ? `${elementNames(elements)} ${variant + 1}` : elementNames(elements)
            }
            missing={!counts[index]}
          />
        ))}
      </div>
      {all.length > limit && (
        <Row align="centred">
          <Button onClick={() => setLimit(limit + PAGE_SIZE)}>
            Show more ({all.length - limit} left)
          </Button>
        </Row>
      )}
    </>
  );
}
