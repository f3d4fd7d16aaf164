import { FieldKind, type FieldState, fetchFields, rules } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { useChain } from '../../../chain';
import { formatNumber } from '../../../kit';

const EMBLEMS: Record<FieldKind, string> = {
  [FieldKind.Primary]: 'M20 38l12-9 12 9',
  [FieldKind.Intermediate]: 'M20 32l12-9 12 9M20 44l12-9 12 9',
  [FieldKind.Senior]: 'M20 27l12-9 12 9M20 38l12-9 12 9M22 48l10-8 10 8',
  [FieldKind.Master]: 'M20 42l-2-19 8 8 6-12 6 12 8-8-2 19z',
  [FieldKind.Willful]: 'M36 16L22 36h10l-4 15 14-21H32z',
};

export function useFields(): FieldState[] {
  return useChain('zodiac/fields', fetchFields);
}

/** The attack that a field takes, in words. */
export function bandOf(field: FieldKind): string {
  const [least, limit] = rules.fieldBand(field);
  if (limit !== null) return `${formatNumber(least)} to under ${formatNumber(limit)}`;
  return least > 0n ? `${formatNumber(least)} and more` : 'Any attack';
}

interface FieldPickerProps {
  fields: readonly FieldState[];
  value: FieldKind;
  onChange: (field: FieldKind) => void;
}

/** A banner for each field. */
export function FieldPicker({ fields, value, onChange }: FieldPickerProps): ReactNode {
  return (
    <div className="fields" role="group" aria-label="Fields">
      {fields.map(({ kind, cards }) => (
        <button
          key={kind}
          type="button"
          className="banner"
          data-field={FieldKind[kind]}
          aria-pressed={kind === value}
          onClick={() => onChange(kind)}
        >
          <svg viewBox="0 0 64 68" aria-hidden>
            <path d="M32 3l26 8v24c0 15-12 25-26 30C18 60 6 50 6 35V11z" />
            <path d={EMBLEMS[kind]} />
          </svg>
          <strong>{FieldKind[kind]}</strong> <span className="small">{bandOf(kind)}</span>{' '}
          <span className="muted small">{formatNumber(cards)} seated</span>
        </button>
      ))}
    </div>
  );
}
