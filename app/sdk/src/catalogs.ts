import * as modragon from './modragon/generated/catalog';
import * as stargrid from './stargrid/generated/catalog';
import * as zodiac from './zodiac/generated/catalog';

export const CATALOGS = { zodiac, stargrid, modragon };

/** Each game's event data, by event name. */
export interface GameEvents {
  zodiac: zodiac.Events;
  stargrid: stargrid.Events;
  modragon: modragon.Events;
}
