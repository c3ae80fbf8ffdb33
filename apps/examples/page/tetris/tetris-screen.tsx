import { Button } from '@gridgames/react';
import {
  clockText,
  finesseText,
  goalText,
  isRace,
  lockText,
  paceText,
  progressText,
  resultText,
} from '@gridgames/tetris/session';
import { type KeyboardEvent, useRef } from 'react';
import { controlOf } from './keyboard';
import { Pad } from './pad';
import { Panel, tableOf } from './panel';
import { type TetrisControls, useTetris } from './use-tetris';
import { Preview, Well } from './well';
import './tetris.css';

const PREVIEWS_SHOWN = 5;
const CURTAIN_BUTTONS = { ready: 'Start', paused: 'Resume', over: 'Play again' };

function headline({ session, state, phase }: TetrisControls): string {
  if (phase === 'over') return resultText(session);
  if (phase !== 'running') return phase === 'ready' ? 'Ready?' : 'Paused';
  return (session.plan.practice && finesseText(state)) || lockText(state);
}

/** What the curtain says below its headline. */
function details(tetris: TetrisControls): string[] {
  const { session, state, phase } = tetris;
  const { game } = session;
  const { mode } = game.options;
  if (phase !== 'over')
    return [session.plan.practice ? 'No gravity, and every piece can be undone.' : `${goalText(mode)}.`];
  const isTimed = isRace(mode) && state.endReason === 'lines';
  const table = tableOf(tetris);
  const rank = table.find((score) => score.startedAt === tetris.startedAt)?.rank;
  return [
    isTimed ? `Time ${clockText(game)}` : `${state.score.toLocaleString('en')} points, ${state.lines} lines`,
    `${paceText(game)} pieces a second`,
    ...(rank ? [rank === 1 ? 'New best!' : `Rank ${rank} of ${table.length}`] : []),
  ];
}

export function TetrisScreen() {
  const screen = useRef<HTMLDivElement>(null);
  const tetris = useTetris(() => {
    const part = (name: string) => screen.current!.querySelector<HTMLElement>(name)!;
    part('.well').focus({ preventScroll: true });
    // The well comes last, since it matters most where both do not fit.
    for (const name of ['.pad', '.field']) part(name).scrollIntoView({ block: 'nearest' });
  });
  const { session, state, hint, phase } = tetris;
  const { game } = session;
  const isPractice = session.plan.practice;
  const lines = progressText(game, game.options.mode);
  const figures = isPractice
    ? { Lines: lines, Faults: state.finesse.faults }
    : { Score: state.score.toLocaleString('en'), Lines: lines, Level: state.level, Time: clockText(game) };

  function onWellKey(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || phase === 'running') return;
    if (event.key === 'Enter' && !event.repeat) tetris.run();
    // A late arrow or Space would scroll the game away.
    else if (controlOf(event.nativeEvent)) event.preventDefault();
  }

  return (
    <div className="screen tetris-screen" ref={screen}>
      <div className="field">
        <div className="rail">
          <h2>Hold</h2>
          <div className={state.canHold ? 'tray' : 'tray spent'}>
            {state.hold && <Preview type={state.hold} />}
          </div>
          <dl>
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {isPractice && <Button onClick={() => tetris.practise('undo')}>Undo</Button>}
          {isPractice && (
            <Button onClick={() => tetris.practise('perfect-clear')} isPrimary={session.showsPerfectClear}>
              Perfect clear
            </Button>
          )}
        </div>
        <div className="well" role="application" aria-label="Playfield" tabIndex={-1} onKeyDown={onWellKey}>
          <Well state={state} hint={hint} />
          <div className={phase === 'running' ? 'callout' : 'curtain'}>
            <p role="status">{headline(tetris)}</p>
            {phase === 'running' ? (
              <p aria-live="polite">{tetris.error ?? hint?.text}</p>
            ) : (
              <>
                {details(tetris).map((text) => (
                  <p key={text}>{text}</p>
                ))}
                <Button isPrimary onClick={tetris.run}>
                  {CURTAIN_BUTTONS[phase]}
                </Button>
              </>
            )}
          </div>
        </div>
        <div className="rail">
          <h2>Next</h2>
          <div className="tray">
            {state.next.slice(0, PREVIEWS_SHOWN).map((type, index) => (
              <Preview key={index} type={type} />
            ))}
          </div>
          {isPractice && <p className="note">{state.next.slice(PREVIEWS_SHOWN).join('')}</p>}
          <Button onClick={tetris.pause} isEnabled={phase === 'running'}>
            Pause
          </Button>
        </div>
      </div>
      <Pad game={game} isEnabled={phase === 'running'} />
      <Panel tetris={tetris} />
    </div>
  );
}
