import { type ReactNode, useId } from 'react';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  /** Each value with its words. */
  options: readonly (readonly [Value, string])[];
}

/** A few options as chips. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="row chips">
        {options.map(([option, words], index) => (
          <label key={index} className="chip">
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Many options in a menu. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="input"
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => {
          const chosen = options[Number(event.target.value)];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, words], index) => (
          <option key={index} value={index}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  problem?: string | undefined;
  hint?: ReactNode;
  suffix?: ReactNode;
  inputMode?: 'decimal';
}

export function TextField({
  label,
  value,
  onChange,
  problem,
  hint,
  suffix,
  inputMode,
}: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="input">
        <input
          id={id}
          value={value}
          inputMode={inputMode}
          autoComplete="off"
          spellCheck={false}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-note`}
          onChange={(event) => onChange(event.target.value)}
        />
        {suffix}
      </div>
      <span id={`${id}-note`} className={problem ? 'small bad' : 'small muted'} aria-live="polite">
        {problem ?? hint}
      </span>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
