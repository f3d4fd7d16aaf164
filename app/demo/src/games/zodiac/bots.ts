import { type Action, combine, type Trine } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import type { Stack } from '../../stack';
import type { Bot } from '../bot';
import { cardOf, hatchAll, idleLots, units } from './cast';
import { errands, fairPrice } from './errands';

const { General, Advanced, Super } = zodiac.Incubator;

interface Role {
  readonly incubator: zodiac.Incubator;
  /** What it does with its card. */
  readonly plan: 'band' | 'willful' | 'sell' | 'sell for MST';
  /** In whole MST, on a lot of its own. */
  readonly bid?: number;
}

/**
 * In airdrop order. From a super incubator, the first place's dragon always fits the Intermediate
 * field. From a general one, the low signs of the fourth bot on always fit the Primary.
 */
const BOTS: readonly Role[] = [
  { incubator: Super, plan: 'band' },
  { incubator: Super, plan: 'band' },
  { incubator: Advanced, plan: 'sell' },
  { incubator: General, plan: 'band', bid: 200 },
  { incubator: General, plan: 'band', bid: 230 },
  { incubator: General, plan: 'band', bid: 310 },
  { incubator: Advanced, plan: 'willful' },
  { incubator: Super, plan: 'willful' },
  { incubator: General, plan: 'sell' },
  { incubator: Super, plan: 'sell for MST' },
];

const BOT_TOKENS = 5_000n;

async function place(trine: Trine, { plan }: Role, card: zodiac.CardAction): Promise<Action> {
  if (plan === 'band') return zodiac.joinField(trine, card);
  if (plan === 'willful')
    return zodiac.joinField(trine, { ...card, field: zodiac.FieldKind.Willful });
  const price = fairPrice(trine, await cardOf(trine, card));
  return zodiac.listCard(trine, {
    ...card,
    price,
    minUsdtProceeds: plan === 'sell' ? undefined : null,
  });
}

/** Cards to fight and to buy, and bids to beat. It needs the keeper, and leaves it nothing to do. */
export async function populate(stack: Stack): Promise<Bot[]> {
  const { trine } = stack;
  const bots = await Promise.all(
    BOTS.map(async (bot) => {
      const { signer, claim } = await stack.newClaimant(BOT_TOKENS);
      const egg = await zodiac.eggAddress(trine, signer.address);
      await (await zodiac.claimAirdrop(trine, { signer, claim })).send();
      await (await zodiac.incubate(trine, { ...bot, signer, egg, cradle: true })).send();
      return { ...bot, signer, egg, mint: await zodiac.cardMintAddress(trine, egg) };
    }),
  );
  await hatchAll(
    stack,
    bots.map(({ egg }) => egg),
  );

  const lots = await idleLots(trine, BOTS.filter(({ bid }) => bid).length);
  await Promise.all(
    bots.map(async (bot) => {
      const { signer, mint, bid } = bot;
      const number = bid && lots.shift();
      const bids =
        bid && number
          ? [await zodiac.placeBid(trine, { signer, number, amount: units(trine, bid) })]
          : [];
      await combine(trine, await place(trine, bot, { signer, mint }), ...bids).send();
    }),
  );
  const wallets = new Set(bots.map(({ signer }) => signer.address));
  return bots.map(({ signer }) => ({
    game: 'zodiac',
    signer,
    errands: errands(trine, signer, wallets),
  }));
}
