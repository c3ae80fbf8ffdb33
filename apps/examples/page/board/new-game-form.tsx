import { LEVELS, type Level } from '@gridgames/core/bots';
import { defaultPieces } from '@gridgames/core/svg';
import type { SessionState } from '@gridgames/session';
import { Choice } from '../controls';
import { playersFor, type Settings } from './use-games';

interface NewGameFormProps {
  state: SessionState;
  settings: Settings;
  onChange(settings: Settings): void;
}

export function NewGameForm({ state, settings, onChange }: NewGameFormProps) {
  const pieces = defaultPieces(state.game);
  const isInForce = playersFor(settings).every(
    ({ bot = null }, index) => bot === state.seats[index ? 2 : 1].bot,
  );
  return (
    <>
      <Choice
        legend="Opponent"
        options={['computer', 'friend']}
        value={settings.opponent}
        onChange={(opponent) => onChange({ ...settings, opponent })}
      />
      {settings.opponent === 'computer' && (
        <>
          <Choice
            legend="Level"
            options={Object.keys(LEVELS) as Level[]}
            value={settings.level}
            onChange={(level) => onChange({ ...settings, level })}
          />
          <Choice
            legend="You play"
            options={[1, 2] as const}
            value={settings.side}
            onChange={(side) => onChange({ ...settings, side })}
            nameOf={(side) => `${pieces[side - 1]!.name}, ${side === 1 ? 'first' : 'second'}`}
          />
        </>
      )}
      <p className="note" aria-live="polite">
        {!isInForce && 'These choices are for the next game. Press New game to start it.'}
      </p>
    </>
  );
}
