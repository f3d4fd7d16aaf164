import type { Address } from '@solana/kit';
import * as modragon from '@trine/sdk/modragon';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ActionButton } from '../../actions';
import { useNow, useQuote, useToken, useTrine } from '../../chain';
import { DrawProgress } from '../../draws';
import {
  Amount,
  Art,
  Busy,
  Columns,
  Empty,
  Facts,
  Gallery,
  Hint,
  LinkButton,
  Meter,
  Notice,
  Panel,
  Row,
  Screen,
  Section,
  Stack,
  Tile,
  formatBps,
  formatDuration,
} from '../../kit';
import { useMine, useWallet } from '../../wallet';
import { artOf, elementNames, type Hatched, useDragons } from './data';
import { DragonTile, StationButton, useDragonFilters } from './DragonTile';

const { Quality, rules } = modragon;

export function Breeding(): ReactNode {
  const [trine, dragons, nests] = [
    useTrine(),
    useDragons(),
    useMine('modragon/breedings', modragon.fetchBreedings),
  ];
  const [chosen, setChosen] = useState<readonly Address[]>([]);
  const [shown, filters] = useDragonFilters(dragons);
  const toggle = (mint: Address): void =>
    setChosen(
      chosen.includes(mint) ? chosen.filter((it) => it !== mint) : [...chosen.slice(-1), mint],
    );
  const [first, second] = chosen.flatMap((mint) => dragons.find((it) => it.mint === mint) ?? []);
  return (
    <Screen title="Breeding" lead="Choose two dragons. Their egg inherits its elements from them.">
      {nests.length > 0 && (
        <Section title={`Nests (${nests.length} of ${rules.limits().pairs})`}>
          <Gallery items={nests} id={(nest) => nest.address}>
            {(nest) => (
              <Tile
                art={artOf({
                  egg: { quality: Quality.Common, pool: nest.data.clutch.pool },
                  dragon: null,
                })}
                title="A pair is breeding"
                subtitle={elementNames(rules.poolElements(nest.data.clutch.pool))}
              >
                <DrawProgress pending={modragon.layDraw(trine, nest)} label="The egg is laid in" />
              </Tile>
            )}
          </Gallery>
        </Section>
      )}
      {dragons.length < 2 ? (
        <Empty
          title="Breeding takes two dragons"
          action={<LinkButton to="/modragon/sale">Buy an egg</LinkButton>}
        />
      ) : (
        <>
          <Panel title="The match">
            {first && second ? (
              <Match pair={[first, second]} onBred={() => setChosen([])} />
            ) : (
              <Hint>Select {first ? 'one more dragon' : 'two dragons'} below.</Hint>
            )}
          </Panel>
          {filters}
          <Gallery items={shown} id={(it) => it.mint} empty={<Empty title="No dragon matches" />}>
            {(it) => (
              <DragonTile
                nft={it}
                selected={chosen.includes(it.mint)}
                onClick={() => toggle(it.mint)}
              />
            )}
          </Gallery>
        </>
      )}
    </Screen>
  );
}

function Match({
  pair,
  onBred,
}: {
  pair: readonly [Hatched, Hatched];
  onBred: () => void;
}): ReactNode {
  const [wallet, currency, now] = [useWallet(), useToken(modragon.CURRENCY_SYMBOL), useNow()];
  const parents = [pair[0].mint, pair[1].mint] as const;
  const {
    value: quote,
    problem,
    loading,
  } = useQuote(['modragon/match', wallet, parents], (trine) =>
    modragon.quoteBreeding(trine, wallet, parents),
  );
  // The second dragon may have been chosen far down the page.
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!loading) answer.current?.scrollIntoView({ block: 'nearest' });
  }, [loading]);
  const atHome = pair.filter(({ stationed }) => !stationed);
  return (
    <Columns>
      <Row align="centred">
        {pair.map((parent) => (
          <Stack key={parent.mint}>
            <Art svg={artOf(parent.data)} width={140} />
            {!parent.stationed && <StationButton nft={parent} />}
          </Stack>
        ))}
      </Row>
      <div ref={answer} className="stack">
        {loading && <Busy>Working out the odds…</Busy>}
        {problem && <Notice tone="warn">{problem}</Notice>}
        {quote && !quote.ok && <Notice tone="bad">{quote.message}</Notice>}
        {quote?.ok && (
          <>
            {quote.clutch.oddsBps.map((bps, quality) => (
              <Meter
                key={quality}
                label={`${Quality[quality]} egg`}
                value={bps}
                max={10_000}
                text={formatBps(bps)}
              />
            ))}
            <Facts
              of={{
                Price: <Amount value={quote.price} token={currency} exact />,
                Elements: elementNames(rules.poolElements(quote.clutch.pool)),
                Takes: formatDuration(roundToMinute(quote.endsAt - now)),
              }}
            />
            <ActionButton
              label="Breed"
              disabled={atHome.length > 0 && 'Station both dragons first.'}
              details={
                <Hint>Both dragons go on mining, but cannot be recalled until the egg is due.</Hint>
              }
              action={(trine, signer) => modragon.breed(trine, { signer, parents })}
              onDone={onBred}
            />
          </>
        )}
      </div>
    </Columns>
  );
}

/** The quote is a moment older than the clock. */
function roundToMinute(seconds: bigint): bigint {
  return ((seconds + 30n) / 60n) * 60n || seconds;
}
