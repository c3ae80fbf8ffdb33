import type { SetupField } from '@gridgames/session';
import { type ChangeEvent, useId } from 'react';

/** One labelled control, with what is wrong with it or a line of help. */
export function Field({ field, onChange }: { field: SetupField; onChange(value: string): void }) {
  const { name, label, kind, value, choices = [], min, max, step, placeholder, about, error } = field;
  const id = useId();
  const note = error ?? about;
  const common = {
    id,
    name,
    value,
    'aria-invalid': error !== undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => onChange(event.target.value),
  };
  return (
    <div className="gridgames-field">
      <label htmlFor={id}>{label}</label>
      {kind === 'choice' ? (
        <select {...common}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value} title={choice.about}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          type={kind}
          min={min}
          max={max}
          step={step}
          placeholder={placeholder}
          autoComplete="off"
        />
      )}
      {note && (
        <small id={`${id}-note`} className={error && 'gridgames-error'}>
          {note}
        </small>
      )}
    </div>
  );
}
