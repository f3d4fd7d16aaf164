export { ashes } from './ashes';
export { type Collection, collection } from './collection';
export { type DragonEggTraits, type DragonTraits, dragon, dragonEgg } from './modragon/dragon';
export {
  ELEMENTS,
  type Element,
  QUALITIES,
  QUALITY_COLOURS,
  type Quality,
} from './modragon/elements';
export { HABITATS, type Habitat, elementBadge, habitat, stone } from './modragon/habitat';
export {
  type CounterTraits,
  type PlanetTraits,
  STAR_ELEMENTS,
  type StarElement,
  counter,
  counterToken,
  driver,
  planet,
  starToken,
} from './stargrid/index';
export { dataUri } from './svg';
export {
  type CardTraits,
  GRADES,
  type Grade,
  SIGNS,
  type Sign,
  zodiacCard,
  zodiacCardBack,
  zodiacSign,
} from './zodiac/card';
export {
  INCUBATORS,
  type Incubator,
  PROPS,
  type Prop,
  zodiacEgg,
  zodiacProp,
} from './zodiac/items';
export { creatureArt, nameAt, type NumberedTraits } from './modragon/creature';
