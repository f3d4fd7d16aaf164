import * as art from '@trine/art';
import { type Incubator, type Prop, type Stats, formatAttack } from '@trine/sdk/zodiac';

function named<Name>(names: readonly Name[], index: number): Name {
  const name = names[index];
  if (name === undefined) throw new RangeError(`The art has no picture for trait ${index}.`);
  return name;
}

function signOf(rank: number): art.Sign {
  return named(art.SIGNS, rank - 1);
}

export function signArt(rank: number): string {
  return art.zodiacSign(signOf(rank));
}

export function cardArt({ sign, grade, level, attackMilli }: Stats): string {
  return art.zodiacCard({
    sign: signOf(sign),
    grade: named(art.GRADES, grade),
    level,
    attack: formatAttack(attackMilli),
  });
}

export function eggArt(incubator?: Incubator): string {
  return art.zodiacEgg({
    incubator: incubator === undefined ? undefined : named(art.INCUBATORS, incubator),
  });
}

export function propArt(prop: Prop): string {
  return art.zodiacProp(named(art.PROPS, prop));
}
