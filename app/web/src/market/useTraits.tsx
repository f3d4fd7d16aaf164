import type { Wanted } from '@trine/sdk/market';
import { type ReactNode, useMemo, useState } from 'react';
import { Select, TextField } from '../kit';
import type { Trait, Ware } from './ware';

/** By each trait's label: an option's words, or a typed number. Empty text accepts anything. */
export type TraitChoices = Readonly<Record<string, string>>;

export interface Traits {
  /** `undefined` while a number is refused. */
  wanted: Wanted | undefined;
  choices: TraitChoices;
  /** Whether anything at all is asked for. */
  narrowed: boolean;
  fields: ReactNode[];
}

function askedBy(trait: Trait, text: string): object | undefined {
  const words = text.normalize('NFKC').trim();
  if (!words) return {};
  if ('options' in trait) return trait.options.find(([, option]) => option === text)?.[0];
  return /^\d+$/.test(words) && Number(words) <= trait.most ? trait.asks(Number(words)) : undefined;
}

/** The same fields filter the listings and state an offer, so one can start from the other. */
export function useTraits({ kind, traits }: Ware, initial: TraitChoices = {}): Traits {
  const [choices, setChoices] = useState(initial);
  const { asked, wanted } = useMemo(() => {
    const parts = traits.map((trait) => askedBy(trait, choices[trait.label] ?? ''));
    const whole = Object.assign({ kind }, ...parts) as Wanted;
    return { asked: parts, wanted: parts.includes(undefined) ? undefined : whole };
  }, [kind, traits, choices]);
  const fields = traits.map((trait, index) => {
    const { label } = trait;
    const field = {
      label,
      value: choices[label] ?? '',
      onChange: (text: string) => setChoices({ ...choices, [label]: text }),
    };
    return 'options' in trait ? (
      <Select
        key={label}
        {...field}
        options={[['', 'Any'], ...trait.options.map(([, words]) => [words, words] as const)]}
      />
    ) : (
      <TextField
        key={label}
        {...field}
        inputMode="decimal"
        problem={asked[index] ? undefined : `Type a whole number up to ${trait.most}.`}
      />
    );
  });
  return {
    wanted,
    choices,
    narrowed: asked.some((part) => part && Object.keys(part).length > 0),
    fields,
  };
}
