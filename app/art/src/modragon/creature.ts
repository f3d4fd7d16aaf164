import { dragon, dragonEgg } from './dragon';
import { ELEMENTS, QUALITIES } from './elements';

/** Traits as the program numbers them. An egg has no variant. */
export interface NumberedTraits {
  quality: number;
  elements: readonly number[];
  variant: number | null;
}

/** The name that a program's number stands for, in one of this package's ordered lists. */
export function nameAt<Name>(names: readonly Name[], index: number): Name {
  const name = names[index];
  if (name === undefined) throw new RangeError(`No picture has the trait number ${index}.`);
  return name;
}

/** An egg or a dragon. */
export function creatureArt({ quality, elements, variant }: NumberedTraits): string {
  const traits = {
    quality: nameAt(QUALITIES, quality),
    elements: elements.map((element) => nameAt(ELEMENTS, element)),
  };
  return variant === null ? dragonEgg(traits) : dragon({ ...traits, variant });
}
