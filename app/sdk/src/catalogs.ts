import * as market from './market/generated/catalog';
import * as modragon from './modragon/generated/catalog';
import * as pass from './pass/generated/catalog';
import * as stargrid from './stargrid/generated/catalog';
import * as zodiac from './zodiac/generated/catalog';

export const CATALOGS = { zodiac, stargrid, modragon, pass, market };

/** Each program's event data, by event name. */
export interface GameEvents {
  zodiac: zodiac.Events;
  stargrid: stargrid.Events;
  modragon: modragon.Events;
  pass: pass.Events;
  market: market.Events;
}
