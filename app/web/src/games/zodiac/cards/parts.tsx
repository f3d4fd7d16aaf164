// The ways in which every screen shows a card.

import { isSome } from '@solana/kit';
import { FieldKind, Grade, type Stats, cardName, formatAttack, rules } from '@trine/sdk/zodiac';
import type { ComponentProps, ReactNode } from 'react';
import {
  Art,
  Columns,
  Empty,
  Facts,
  LinkButton,
  Meter,
  Row,
  Stack,
  Tile,
  type Tone,
} from '../../../kit';
import { cardArt, eggArt, signArt } from '../art';
import { type CardNft, type Zodiac, attackOf, useZodiac } from '../data';

/** For `useFilters`. */
export const CARD_FILTERS = {
  Sign: ({ data }: CardNft): string => rules.signName(data.state.stats),
  Grade: ({ data }: CardNft): string => Grade[data.state.stats.grade],
};
export const CARD_ORDERS = {
  Strongest: (card: CardNft): bigint => -attackOf(card),
  Rarest: ({ data }: CardNft): number => -data.state.stats.sign,
};

export function placeOf({
  data: {
    state: { place },
  },
}: CardNft): string {
  if (place.__kind === 'Field') return `${FieldKind[place.seating.field]} field`;
  return place.__kind === 'Market' ? 'For sale' : 'In the wallet';
}

/** How a seated card stands, in a word or two. */
export function standingOf({ config, now }: Zodiac, { data: { state } }: CardNft): [string, Tone] {
  if (state.place.__kind !== 'Field') return ['Not seated', 'quiet'];
  const { leavingFrom, challenging, shieldedFrom } = state.place.seating;
  if (isSome(leavingFrom)) return ['Leaving', 'quiet'];
  if (challenging) return ['Fighting', 'bad'];
  if (!rules.inBand(state, config.data.setup.terms.formula)) return ['Out of band', 'warn'];
  if (isSome(shieldedFrom)) return ['Shielded', 'accent'];
  return now < state.coolsUntil ? ['Cooling', 'quiet'] : ['Ready', 'good'];
}

type CardTileProps = { card: CardNft } & Partial<ComponentProps<typeof Tile>>;

export function CardTile({ card, ...tile }: CardTileProps): ReactNode {
  const { stats } = card.data.state;
  return (
    <Tile
      art={cardArt(stats)}
      title={cardName(stats)}
      subtitle={`${formatAttack(stats.attackMilli)} attack`}
      {...tile}
    />
  );
}

/** For a table's cell. */
export function CardName({ stats, children }: { stats: Stats; children?: ReactNode }): ReactNode {
  return (
    <div className="card-name">
      <Art svg={signArt(stats.sign)} width={36} alt="" />
      <div>
        <strong>{cardName(stats)}</strong>
        {children && <div className="muted small">{children}</div>}
      </div>
    </div>
  );
}

interface CardSheetProps {
  card: CardNft;
  facts: ComponentProps<typeof Facts>['of'];
  children: ReactNode;
}

/** The top of a wide dialog about one card. */
export function CardSheet({ card, facts, children }: CardSheetProps): ReactNode {
  const { stats } = card.data.state;
  const ceiling = rules.ceilingMilli(stats, useZodiac().config.data.setup.terms.formula);
  return (
    <Columns split={[2, 3]}>
      <Row align="centred">
        <Art svg={cardArt(stats)} className="showpiece" />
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
            Level: stats.level,
            ...facts,
          }}
        />
        {children}
      </Stack>
    </Columns>
  );
}

export function NoCards({
  title = 'No cards yet',
  children,
}: {
  title?: string;
  children?: ReactNode;
}): ReactNode {
  const ways = (
    <>
      <LinkButton look="primary" to="/zodiac/eggs">
        Hatch an egg
      </LinkButton>
      <LinkButton to="/zodiac/market">Buy a card</LinkButton>
    </>
  );
  return (
    <Empty title={title} art={eggArt()} action={ways}>
      {children}
    </Empty>
  );
}
