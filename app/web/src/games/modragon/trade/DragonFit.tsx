import { isRefusal } from '@trine/sdk';
import type { ItemOf } from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { Amount, Columns, Gallery, Hint, Panel, formatNumber } from '../../../kit';
import { useToken } from '../../../chain';
import { useMine } from '../../../wallet';
import { artOf, useConfig, useDragons } from '../data';
import { Portrait } from '../Family';
import { formIndex } from '../forms';

const { Quality, rules } = modragon;

function sameForm(one: modragon.Creature, other: modragon.Creature): boolean {
  return JSON.stringify(modragon.lookOf(one)) === JSON.stringify(modragon.lookOf(other));
}

function HandbookGain({ creature }: { creature: modragon.Creature }): ReactNode {
  const { chapters, counts } = useMine('modragon/handbook', modragon.fetchHandbook);
  const twin = useDragons().some(({ data }) => sameForm(data, creature));
  const { quality } = creature.egg;
  const { forms = 0, reached, next } = chapters.find((it) => it.quality === quality) ?? {};
  if (counts[formIndex(creature) ?? -1])
    return <p>It adds nothing: you have this form stationed already.</p>;
  const missing = next && next.forms - forms - 1;
  return (
    <>
      <p>
        <strong className="good">A new form.</strong> Stationed, it makes {forms + 1}{' '}
        {Quality[quality]} {forms === 0 ? 'form' : 'forms'}.{' '}
        {next &&
          (missing === 0
            ? `Your bonus rises from +${formatNumber(reached?.power ?? 0)} to +${formatNumber(next.power)} power in every habitat.`
            : `${missing} more would reach +${formatNumber(next.power)} power.`)}
      </p>
      {twin && <Hint>You have a dragon of this form that is not stationed. It adds the same.</Hint>}
    </>
  );
}

/** The price of each pairing once both dragons are free, or why it can never be. */
function usePairings(nft: modragon.CreatureNft): {
  mates: { mate: modragon.CreatureNft; price: bigint }[];
  refusals: string[];
} {
  const { settings, setup } = useConfig();
  const [mates, refusals] = [[] as { mate: modragon.CreatureNft; price: bigint }[], [] as string[]];
  for (const mate of useDragons()) {
    const pair = [nft, mate].map(({ mint, data }) => ({
      id: mint,
      parents: data.generation > 0 ? data.parents : null,
      dragon: data.dragon,
    }));
    const [mine, theirs] = [mate.dragon.breedingUntil, modragon.dragonOf(nft.data).breedingUntil];
    const free = mine > theirs ? mine : theirs;
    try {
      const { constants, currencyDecimals } = setup;
      const { timeScale } = constants;
      const { price } = rules.quoteBreeding(
        pair,
        null,
        free,
        settings,
        timeScale,
        currencyDecimals,
      );
      mates.push({ mate, price });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refusals.push(error.message);
    }
  }
  return { mates, refusals };
}

function Mates({ nft }: { nft: modragon.CreatureNft }): ReactNode {
  const { mates, refusals } = usePairings(nft);
  const currency = useToken(modragon.CURRENCY_SYMBOL);
  const all = mates.length + refusals.length;
  if (all === 0) return <p>You have no dragon to breed it with yet.</p>;
  return (
    <>
      <p>
        {all === 1
          ? `It ${mates.length > 0 ? 'can' : 'cannot'} breed with your dragon.`
          : `It can breed with ${mates.length || 'none'} of your ${all} dragons.`}
      </p>
      <Gallery size="small" items={mates} id={({ mate }) => mate.mint}>
        {({ mate: { data }, price }) => (
          <div className="mate">
            <Portrait art={artOf(data)} caption={modragon.creatureName(data)} />
            <Amount value={price} token={currency} />
          </div>
        )}
      </Gallery>
      {[...new Set(refusals)].map((refusal) => (
        <Hint key={refusal}>
          Not with {refusals.filter((it) => it === refusal).length}: {refusal}
        </Hint>
      ))}
    </>
  );
}

/** What a dragon would do for the connected wallet's collection. */
export function DragonFit({ item: { nft } }: { item: ItemOf<'dragon'> }): ReactNode {
  return (
    <Columns split={[2, 3]}>
      <Panel title="For your handbook">
        <HandbookGain creature={nft.data} />
      </Panel>
      <Panel title="For your breeding">
        <Mates nft={nft} />
      </Panel>
    </Columns>
  );
}
