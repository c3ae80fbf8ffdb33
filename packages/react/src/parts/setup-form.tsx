import type { AnyPosition, GameDefinition, GridPosition } from '@gridgames/core';
import {
  type GameSetup,
  gameSetup,
  type SetupField,
  type SetupValues,
  setupFields,
} from '@gridgames/session';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Field } from './field';
import { Styles } from './styles';

/** The props of {@link SetupForm}. */
export interface SetupFormProps<P extends GridPosition<P>> {
  readonly game: GameDefinition<P>;
  /** What it is filled in with at first, such as `rememberedSetup` gives. */
  readonly defaultValues: SetupValues;
  /** Called with the options for `createSession`, and the values to remember. What it throws is shown. */
  onStart(setup: GameSetup<P>, values: SetupValues): unknown;
  /** More buttons, beside Start. */
  readonly children?: ReactNode;
}

/** Everything that can be set for a new game, on one form. Enter starts, from any field. */
export function SetupForm<P extends GridPosition<P>>(props: SetupFormProps<P>): ReactNode {
  // Inside, every game is the same. The types are for the caller.
  const { game, defaultValues, onStart, children } = props as unknown as SetupFormProps<AnyPosition>;
  const [values, setValues] = useState(defaultValues);
  const [error, setError] = useState<string | null>(null);
  const fields = setupFields(game, values);
  const advanced = fields.filter(({ isAdvanced }) => isAdvanced);

  async function start(): Promise<void> {
    try {
      onStart(await gameSetup(game, values), values);
    } catch (error) {
      setError((error as Error).message);
    }
  }

  // Browsers submit on Enter in a text field, but not in a list.
  function startOnEnter(event: KeyboardEvent<HTMLFormElement>): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    void start();
  }

  function change(name: string, value: string): void {
    setValues({ ...values, [name]: value });
    setError(null);
  }

  const group = (some: readonly SetupField[]) => (
    <div className="gridgames-fields">
      {some.map((field) => (
        <Field key={field.name} field={field} onChange={(value) => change(field.name, value)} />
      ))}
    </div>
  );
  return (
    <form
      className="gridgames-form"
      noValidate
      onKeyDown={startOnEnter}
      onSubmit={(event) => {
        event.preventDefault();
        void start();
      }}
    >
      <Styles />
      {group(fields.filter(({ isAdvanced }) => !isAdvanced))}
      <details>
        <summary>More</summary>
        {group(advanced)}
      </details>
      {error && (
        <p role="alert" className="gridgames-error">
          {error}
        </p>
      )}
      <div className="gridgames-row">
        <button type="submit" className="gridgames-button gridgames-primary">
          Start
        </button>
        {children}
      </div>
    </form>
  );
}
