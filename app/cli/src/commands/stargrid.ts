import { openPlanetMarket } from '@trine/sdk/stargrid';
import type { Command } from 'commander';

import type { Session } from '../session';

export function stargridCommands(trine: Command, session: Session): void {
  trine
    .command('stargrid')
    .description("open StarGrid's sale of planets")
    .command('open-planet-sales')
    .description('let players sell planets, for WATER; it cannot be closed again')
    .action(async () => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      await session.submit(await openPlanetMarket(chain, { signer }));
    });
}
