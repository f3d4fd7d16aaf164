import type { CounterTraits } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { Amount, Choice, formatNumber } from '../../kit';
import { useTokens } from './data';

/** EN, a capacity or a size, which the rules keep in millionths. */
export function formatEn(millionths: bigint): string {
  return formatNumber(Number(millionths) / 1e6, 3);
}

export function formatRate(millionths: bigint): string {
  return `${formatNumber(Number(millionths) / 1e4, 1)}%`;
}

export function formatHealth(milli: number): string {
  return formatNumber(milli / 1e3, 1);
}

export function elementName(element: stargrid.Element): string {
  return stargrid.elementSymbols(element).produced;
}

export function traitsOf({ moment }: stargrid.World, { state }: stargrid.Counter): CounterTraits {
  return {
    element: stargrid.elementKey(state.element),
    raider: state.role === stargrid.Role.Raider,
    level: stargrid.rules.level(state.size, moment.constants.pace),
  };
}

/** Such as "Level 3 raider". */
export function describeCounter(world: stargrid.World, counter: stargrid.Counter): string {
  const { role } = counter.state;
  const hasRole = role === stargrid.Role.Raider || role === stargrid.Role.Producer;
  return `Level ${traitsOf(world, counter).level}${hasRole ? ` ${stargrid.Role[role].toLowerCase()}` : ''}`;
}

/** Both tokens that an element burns. */
export function FuelAmount({
  element,
  fuel,
}: {
  element: stargrid.Element;
  fuel: stargrid.Fuel;
}): ReactNode {
  const { bridged, native } = useTokens(element);
  return (
    <span>
      <Amount value={fuel.bridged} token={bridged} /> +{' '}
      <Amount value={fuel.native} token={native} />
    </span>
  );
}

export function isSomeFuel({ bridged, native }: stargrid.Fuel): boolean {
  return bridged > 0n || native > 0n;
}

interface ElementChoiceProps {
  label: string;
  value: stargrid.Element;
  onChange: (element: stargrid.Element) => void;
}

export function ElementChoice(props: ElementChoiceProps): ReactNode {
  return (
    <Choice {...props} options={stargrid.ELEMENTS.map((it) => [it, elementName(it)] as const)} />
  );
}
