// The forms that set a game up, each followed by its game.
import type { GameDefinition } from '@gridgames/core';
import { type SetupValues, setupFields } from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { firstValues, startFrom, suggestionFor } from '../../menus/setup';
import { tetrisFields, tetrisPlanFrom } from '../../menus/tetris-form';
import { MatchScreen } from '../board/match-screen';
import { FormScreen } from './form-screen';
import { NewTetris } from './games';

interface Props {
  readonly game: GameDefinition;
  /** What the command line has given. */
  readonly given?: SetupValues;
  readonly onLeave: () => void;
}

export function SetupScreen({ game, given, onLeave }: Props): ReactNode {
  const [{ values, warning, suggest }] = useState(() => ({
    ...firstValues(game, given),
    suggest: suggestionFor(game),
  }));
  return (
    <FormScreen
      title={`${game.title}: new game`}
      initial={values}
      warning={warning}
      fieldsOf={(now) => setupFields(game, now)}
      suggest={suggest}
      start={async (now) => <MatchScreen start={await startFrom(game, now)} onLeave={onLeave} />}
      onLeave={onLeave}
    />
  );
}

export function CustomTetris({ onLeave }: Pick<Props, 'onLeave'>): ReactNode {
  const start = async (values: SetupValues) => (
    <NewTetris plan={await tetrisPlanFrom(values)} onLeave={onLeave} />
  );
  return <FormScreen title="Tetris: new game" fieldsOf={tetrisFields} start={start} onLeave={onLeave} />;
}
