import { openAirdrop } from '@trine/node';
import { fetchConfig } from '@trine/sdk';
import { commitAirdrop, Currency, currencyToken, fundMining } from '@trine/sdk/zodiac';
import type { Command } from 'commander';

import { positiveAmount } from '../amounts';
import type { Session } from '../session';
import { checkAirdropCommand } from './check-airdrop';
import { houseCommand } from './house';
import { usdtRateCommand } from './usdt-rate';

export function zodiacCommands(trine: Command, session: Session): void {
  const zodiac = trine
    .command('zodiac')
    .description('mining, the USDT rate, house cards and the airdrop');
  zodiac
    .command('fund-mining')
    .description('give MST to the mining vault, for good')
    .argument('<amount>', 'in whole MST')
    .action(async (text: string) => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      const mst = await currencyToken(
        chain,
        (await fetchConfig(chain, 'zodiac')).data,
        Currency.Mst,
      );
      const amount = positiveAmount(text, mst);
      await session.submit(await fundMining(chain, { signer, amount }), { amount });
    });
  usdtRateCommand(zodiac, session);
  houseCommand(zodiac, session);
  zodiac
    .command('commit-airdrop')
    .description("commit an airdrop's root, once and for good, as the authority")
    .argument('<proofs>', 'the folder or JSON file that `trine snapshot` made')
    .action(async (proofs: string) => {
      const { root } = await openAirdrop(session.path(proofs));
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      await session.submit(await commitAirdrop(chain, { signer, root }), { root }, `Root: ${root}`);
    });
  checkAirdropCommand(zodiac, session);
}
