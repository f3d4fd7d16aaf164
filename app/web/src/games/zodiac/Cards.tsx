import type { Nft } from '@trine/sdk';
import { type Card, Grade, cardName, formatAttack, rules, walletCards } from '@trine/sdk/zodiac';
import { type ReactNode, useState } from 'react';
import {
  Art,
  CheckResult,
  Columns,
  Dialog,
  Empty,
  Facts,
  Gallery,
  LinkButton,
  Meter,
  NftFooter,
  Row,
  Screen,
  Stack,
  Stats,
  Tile,
  useFilters,
  useMine,
} from '../../kit';
import { cardArt, eggArt } from './art';
import { useZodiac } from './data';

function CardDetails({ card }: { card: Nft<Card> }): ReactNode {
  const { stats } = card.data.state;
  const ceiling = rules.ceilingMilli(stats, useZodiac().config.data.setup.terms.formula);
  return (
    <Columns split={[2, 3]}>
      <Row align="centred">
        <Art svg={cardArt(stats)} width={260} />
      </Row>
      <Stack>
        <Meter
          label="Attack, of its ceiling"
          value={stats.attackMilli}
          max={ceiling}
          text={`${formatAttack(stats.attackMilli)} / ${formatAttack(ceiling)}`}
        />
        <Facts
          of={{
            Sign: `${rules.signName(stats)}, rank ${stats.sign}`,
            Grade: Grade[stats.grade],
            Level: stats.level,
          }}
        />
        <CheckResult address={card.address} oldestFirst />
        <NftFooter game="zodiac" mint={card.mint} />
      </Stack>
    </Columns>
  );
}

export function Cards(): ReactNode {
  const cards = useMine('zodiac/cards', walletCards);
  const [openMint, setOpenMint] = useState<string>();
  const open = cards.find(({ mint }) => mint === openMint);
  const stats = cards.map(({ data }) => data.state.stats);
  const [shown, filters] = useFilters(cards, {
    by: {
      Sign: ({ data }) => rules.signName(data.state.stats),
      Grade: ({ data }) => Grade[data.state.stats.grade],
    },
    sort: {
      Strongest: ({ data }) => -data.state.stats.attackMilli,
      Rarest: ({ data }) => -data.state.stats.sign,
    },
  });
  const empty =
    cards.length > 0 ? (
      <Empty title="No card matches these filters" />
    ) : (
      <Empty
        title="No cards yet"
        art={eggArt()}
        action={
          <LinkButton look="primary" to="/zodiac/eggs">
            Hatch an egg
          </LinkButton>
        }
      />
    );
  return (
    <Screen title="Cards" lead="Each card is an NFT in your wallet.">
      <Stats
        of={{
          Cards: cards.length,
          'Signs collected': `${new Set(stats.map(({ sign }) => sign)).size} of 12`,
          'Total attack': formatAttack(
            stats.reduce((sum, { attackMilli }) => sum + attackMilli, 0n),
          ),
        }}
      />
      {filters}
      <Gallery items={shown} id={(card) => card.mint} empty={empty}>
        {({ mint, data }) => (
          <Tile
            art={cardArt(data.state.stats)}
            title={cardName(data.state.stats)}
            onClick={() => setOpenMint(mint)}
          />
        )}
      </Gallery>
      {open && (
        <Dialog wide title={cardName(open.data.state.stats)} onClose={() => setOpenMint(undefined)}>
          <CardDetails card={open} />
        </Dialog>
      )}
    </Screen>
  );
}
