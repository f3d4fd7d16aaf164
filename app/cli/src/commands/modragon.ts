import { closeSale, fetchTreasury, openSale, QUALITIES, Quality } from '@trine/sdk/modragon';
import { type Command, InvalidArgumentError } from 'commander';

import { positiveAmount } from '../amounts';
import { wholeNumber } from '../arguments';
import type { Session } from '../session';

const U32_MAX = 2 ** 32 - 1;
const QUALITY_NAMES = QUALITIES.map((quality) => Quality[quality].toLowerCase()).join(', ');

function parseQuality(text: string): Quality {
  const quality = QUALITIES.find((it) => Quality[it].toLowerCase() === text.trim().toLowerCase());
  if (quality === undefined) throw new InvalidArgumentError(`Choose from: ${QUALITY_NAMES}.`);
  return quality;
}

export function modragonCommands(trine: Command, session: Session): void {
  const modragon = trine.command('modragon').description('open and close genesis sales');
  modragon
    .command('open-sale')
    .description('put genesis eggs on sale, as the authority')
    .argument('<quality>', QUALITY_NAMES, parseQuality)
    .requiredOption('--price <amount>', 'for one egg, in whole tokens of the currency')
    .requiredOption(
      '--supply <eggs>',
      'how many, within the cap for that quality',
      wholeNumber(1, U32_MAX),
    )
    .action(async (quality: Quality, options: { price: string; supply: number }) => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      const price = positiveAmount(options.price, (await fetchTreasury(chain)).token);
      const { supply } = options;
      const action = await openSale(chain, { signer, quality, price, supply });
      await session.submit(action, { sale: action.sale, price, supply });
    });
  modragon
    .command('close-sale')
    .description('end a sale and return its unsold eggs to the cap, as the authority')
    .argument('<number>', 'as `trine status` lists it', wholeNumber(0, U32_MAX))
    .action(async (sale: number) => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      await session.submit(await closeSale(chain, { signer, sale }), { sale });
    });
}
