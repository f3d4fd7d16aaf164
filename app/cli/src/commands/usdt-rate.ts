import { formatAmount, InputError, messageOf, parseAmount, RefusalError } from '@trine/sdk';
import {
  fetchState,
  type generated,
  postUsdtRate,
  rules,
  USDT_RATE_DECIMALS,
} from '@trine/sdk/zodiac';
import { type Command, Option } from 'commander';

import { parseDuration, wholeNumber } from '../arguments';
import { pause } from '../pause';
import { isUrl, readRate } from '../rate-source';
import type { Session } from '../session';
import { formatTime } from '../terminal';

interface RateOptions {
  readonly from?: string;
  readonly field?: string;
  readonly every?: number;
  readonly lifetime?: number;
  readonly fixed?: boolean;
  readonly maxChange: number;
}

const RETRY_SECS = 30;

export function usdtRateCommand(zodiac: Command, session: Session): void {
  zodiac
    .command('usdt-rate')
    .description('post the price of one MST in USDT, as the price authority')
    .argument('[rate]', 'such as 0.25')
    .option('--from <source>', 'read the rate from a file or a URL, anew for each post')
    .option('--field <path>', "where the rate is in the source's JSON, such as data.price")
    .option(
      '--max-change <percent>',
      'refuse a source that moves further from the posted rate',
      wholeNumber(1, 1e9),
      50,
    )
    .option('--every <time>', 'keep posting, such as every 20m, until stopped', parseDuration)
    .option(
      '--lifetime <time>',
      'how long the rate lasts (default: as the settings say)',
      parseDuration,
    )
    .addOption(new Option('--fixed', 'the rate never expires').conflicts('lifetime'))
    .action(async (typed: string | undefined, options: RateOptions) => {
      if ((typed === undefined) === (options.from === undefined)) {
        throw new InputError('Give either a rate or --from with its source.');
      }
      // The first post is not retried, so that a mistake in the command shows at once.
      await post(session, typed, options);
      if (options.every !== undefined && !session.options.dryRun) {
        await repeat(session, options.every, () => post(session, typed, options));
      }
    });
}

async function post(
  session: Session,
  typed: string | undefined,
  options: RateOptions,
): Promise<void> {
  const { from = '', field, every, maxChange } = options;
  const [trine, signer] = await Promise.all([session.trine(), session.signer()]);
  const nanoUsdtPerMst =
    typed === undefined
      ? await readRate(isUrl(from) ? from : session.path(from), field)
      : parseAmount(typed, USDT_RATE_DECIMALS);
  const { config, ledger, now } = await fetchState(trine);
  if (typed === undefined)
    checkMove(ledger.data.books.usdtRate.nanoUsdtPerMst, nanoUsdtPerMst, maxChange);

  const lifetime = lifetimeOf(options);
  const { expiresAt } = rules.usdtRate(nanoUsdtPerMst, lifetime, config.data.settings.tuning, now);
  if (every !== undefined && now + BigInt(every) >= expiresAt) {
    throw new InputError(
      `The rate lasts ${expiresAt - now} s, so it would lapse between posts. Shorten --every.`,
    );
  }
  const action = await postUsdtRate(trine, { signer, nanoUsdtPerMst, lifetime });
  const facts = { nanoUsdtPerMst, expiresAt: options.fixed ? null : expiresAt };
  await session.submit(action, facts, `Expires: ${formatTime(expiresAt)}`);
}

function lifetimeOf({ fixed, lifetime }: RateOptions): generated.RateLifetime {
  if (fixed) return { __kind: 'Fixed' };
  return lifetime === undefined ? { __kind: 'Standard' } : { __kind: 'Seconds', secs: lifetime };
}

/** A broken feed would sell props for nothing. A lapsed rate only pauses payment in USDT. */
function checkMove(posted: bigint, next: bigint, maxPercent: number): void {
  const move = next > posted ? next - posted : posted - next;
  if (posted === 0n || move * 100n <= posted * BigInt(maxPercent)) return;
  const [from, to] = [posted, next].map((rate) => formatAmount(rate, USDT_RATE_DECIMALS));
  throw new InputError(
    `The source moved from ${from} to ${to}, more than ${maxPercent}%. If that is right, post it by hand.`,
  );
}

async function repeat(
  session: Session,
  everySecs: number,
  work: () => Promise<void>,
): Promise<void> {
  let waitSecs = everySecs;
  while (await pause(session.terminal, waitSecs)) {
    try {
      await work();
      waitSecs = everySecs;
    } catch (error) {
      if (error instanceof RefusalError && error.reason === 'NotPriceAuthority') throw error;
      waitSecs = Math.min(everySecs, RETRY_SECS);
      session.note(`Not posted, and trying again in ${waitSecs} s: ${messageOf(error)}`);
    }
  }
}
