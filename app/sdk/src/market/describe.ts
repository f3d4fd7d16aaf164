import { formatAmount } from '../amounts';
import { Element, Quality } from '../modragon/generated';
import { elementSymbols } from '../stargrid/elements';
import { type Element as GridElement, Role } from '../stargrid/generated';
import { formatAttack } from '../zodiac/cards';
import { Grade } from '../zodiac/generated';
import { signName } from '../zodiac/rules';
import type { Wanted } from './types';

type Part = string | false | undefined;

/** Land is kept in millionths. */
const LAND_DECIMALS = 6;

function named<T>(value: T | undefined, name: (value: T) => string): Part {
  return value === undefined ? undefined : name(value);
}

function atLeast(what: string, least: number | undefined): Part {
  return !!least && `${what} ${least} or more`;
}

function among(elements: readonly Element[] = []): string {
  return elements.map((element) => Element[element]).join(', ');
}

function produced(element: GridElement): string {
  return elementSymbols(element).produced;
}

function rest(by: bigint | undefined): Part {
  return named(by, (time) => (time === 0n ? 'no rest left' : 'no more rest than it had'));
}

/** The words that name it, and then its conditions. */
function partsOf(wanted: Wanted): [Part[], Part[]] {
  switch (wanted.kind) {
    case 'dragon': {
      const others = among(wanted.elements?.filter((element) => element !== wanted.main));
      return [
        [named(wanted.quality, (it) => Quality[it]), 'dragon'],
        [
          named(wanted.main, (it) => `${Element[it]} as its main element`),
          others && `${others} among its elements`,
          atLeast('potential', wanted.minPotential),
          atLeast('star', wanted.minStar),
          atLeast('level', wanted.minLevel),
          atLeast('ability', wanted.minAbility),
          named(wanted.maxBreedings, (most) =>
            most === 0 ? 'no breedings used' : `at most ${most} of its breedings used`,
          ),
        ],
      ];
    }
    case 'egg': {
      const pool = among(wanted.elements);
      return [[named(wanted.quality, (it) => Quality[it]), 'egg'], [pool && `${pool} in its pool`]];
    }
    case 'counter':
      return [
        [named(wanted.element, produced), named(wanted.role, (it) => Role[it]), 'Counter'],
        [
          atLeast('level', wanted.minLevel),
          atLeast('unspent points', wanted.minPoints),
          atLeast('move', wanted.minMovePoints),
          atLeast('defence', wanted.minDefence),
          atLeast('luck', wanted.minLuck),
          atLeast('attack', wanted.minAttack),
          rest(wanted.restedBy),
        ],
      ];
    case 'card':
      return [
        [
          named(wanted.grade, (it) => Grade[it]),
          named(wanted.sign, (sign) =>
            signName({ sign, grade: Grade.Bronze, level: 1, attackMilli: 0n }),
          ),
          'card',
        ],
        [
          atLeast('level', wanted.minLevel),
          !!wanted.minAttackMilli && `attack ${formatAttack(wanted.minAttackMilli)} or more`,
          rest(wanted.restedBy),
        ],
      ];
    case 'planet':
      return [
        [named(wanted.element, produced), 'planet'],
        [!!wanted.minLand && `land ${formatAmount(wanted.minLand, LAND_DECIMALS)} or more`],
      ];
  }
}

/** Such as `any Rare dragon with Fire as its main element`. */
export function describeWanted(wanted: Wanted): string {
  const [words, conditions] = partsOf(wanted);
  const asked = conditions.filter((it): it is string => !!it);
  const name = `any ${words.filter(Boolean).join(' ')}`;
  return asked.length > 0 ? `${name} with ${new Intl.ListFormat('en-GB').format(asked)}` : name;
}
