import { InputError, messageOf } from '@trine/sdk';
import { fetchHouse, FieldKind, incubate, joinField, placeBid, rules } from '@trine/sdk/zodiac';
import type { Command } from 'commander';

import { parseDuration, wholeNumber } from '../arguments';
import { pause } from '../pause';
import type { Session } from '../session';

interface HouseOptions {
  readonly cards: number;
  readonly every?: number;
}

const MOST_CARDS = 5_000;

export function houseCommand(zodiac: Command, session: Session): void {
  zodiac
    .command('house')
    .description("buy, hatch and seat the studio's own cards in the Willful field")
    .option('--cards <count>', 'how many to seat', wholeNumber(1, MOST_CARDS), rules.houseCards())
    .option('--every <time>', 'go on, such as every 10m, until all are seated', parseDuration)
    .action(async ({ cards, every }: HouseOptions) => {
      // The first pass is not retried, so that a mistake in the command shows at once.
      let done = await advance(session, cards);
      if (every === undefined || session.options.dryRun) return;
      while (!done && (await pause(session.terminal, every))) {
        done = await advance(session, cards).catch((error: unknown) => {
          if (error instanceof InputError) throw error;
          session.note(`Trying again in ${every} s: ${messageOf(error)}`);
          return false;
        });
      }
    });
}

/** Takes every step that is open now. Returns whether all the cards are seated. */
async function advance(session: Session, wanted: number): Promise<boolean> {
  const [trine, signer] = await Promise.all([session.trine(), session.signer()]);
  const house = await fetchHouse(trine, signer.address, wanted);
  for (const mint of house.toSeat) {
    const joining = await joinField(trine, { signer, mint, field: FieldKind.Willful });
    await session.submit(joining, { mint });
  }
  for (const egg of house.toIncubate) {
    await session.submit(await incubate(trine, { signer, egg }), { egg });
  }
  for (const { number, amount } of house.toBid) {
    await session.submit(await placeBid(trine, { signer, number, amount }), { lot: number });
  }

  const { seated, coming, lacking } = session.options.dryRun
    ? house
    : await fetchHouse(trine, signer.address, wanted);
  const waits = lacking > 0 ? ` ${lacking} more need a lot that no player has bid on.` : '';
  const next = seated < wanted ? ` ${coming} are on their way.${waits} Run this again later.` : '';
  session.print(
    { wanted, seated, coming, lacking },
    `${seated} of ${wanted} house cards are seated.${next}`,
  );
  return seated >= wanted;
}
