import * as modragon from '@trine/sdk/modragon';

/** Where a dragon's form is in a handbook's counts. */
export function formIndex(creature: modragon.Creature): number | undefined {
  const { quality, elements, variant } = modragon.lookOf(creature);
  return modragon.rules
    .entries(quality)
    .find((it) => it.variant === variant && it.elements.join() === elements.join())?.index;
}
