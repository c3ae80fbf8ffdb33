import { Button } from '@gridgames/react';
import { isRace, RULE_PRESETS, rankHighScores, rulesName, timeText } from '@gridgames/tetris/session';
import { Choice, capitalise } from '../controls';
import { SETUP_CHOICES } from './stored';
import type { TetrisControls } from './use-tetris';

const SCORES_SHOWN = 5;

const presetOf = (name: string) => RULE_PRESETS.find((preset) => preset.name === name);

/** The high scores that the game on show competes with, best first. */
export function tableOf({ session: { game }, scores }: TetrisControls) {
  const rules = rulesName(game.options);
  return rankHighScores(scores.filter((score) => score.mode === game.options.mode && score.rules === rules));
}

function HighScores({ tetris }: { tetris: TetrisControls }) {
  const table = tableOf(tetris).slice(0, SCORES_SHOWN);
  if (table.length === 0) return null;
  return (
    <div className="high-scores">
      <h2>
        {capitalise(table[0]!.mode)}, {presetOf(table[0]!.rules)?.label ?? table[0]!.rules}: your best
      </h2>
      <ol>
        {table.map(({ startedAt, mode, timeMs, score }) => (
          <li key={startedAt}>
            {isRace(mode) ? timeText(timeMs, { hundredths: true }) : score.toLocaleString('en')}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Panel({ tetris }: { tetris: TetrisControls }) {
  const { session, setup, changeSetup, phase } = tetris;
  const keys = {
    Move: '← →',
    'Soft drop': '↓',
    'Hard drop': 'Space',
    Turn: 'Z X ↑',
    ...(session.game.options.rotation === 'srs+' && { 'Half turn': 'A' }),
    Hold: 'C',
    ...(session.plan.practice && { Undo: 'U', 'Perfect clear': 'F' }),
    Pause: 'P',
  };
  return (
    <div className="panel card">
      <Choice
        legend="Mode"
        options={SETUP_CHOICES.tetrisMode}
        value={setup.tetrisMode}
        onChange={(tetrisMode) => changeSetup({ tetrisMode })}
      />
      <Choice
        legend={`Rules: ${presetOf(setup.tetrisRules)!.about}`}
        options={SETUP_CHOICES.tetrisRules}
        value={setup.tetrisRules}
        nameOf={(name) => presetOf(name)!.label}
        onChange={(tetrisRules) => changeSetup({ tetrisRules })}
      />
      <Choice<number | 'instant'>
        legend="Soft drop"
        options={SETUP_CHOICES.softDropFactor}
        value={setup.softDropFactor}
        nameOf={(factor) => (factor === 'instant' ? factor : `${factor}×`)}
        onChange={(softDropFactor) => changeSetup({ softDropFactor })}
      />
      {phase === 'paused' && <p className="note">These apply to the next game.</p>}
      {tetris.error && (
        <p className="note" role="alert">
          {tetris.error}
        </p>
      )}
      <Button onClick={tetris.newGame}>New game</Button>
      <HighScores tetris={tetris} />
      <dl className="keys">
        {Object.entries(keys).map(([name, names]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {names.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
