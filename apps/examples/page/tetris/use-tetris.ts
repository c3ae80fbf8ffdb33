import { useStore } from '@gridgames/react';
import { clockText, RULE_PRESETS, TetrisFile, TetrisSession } from '@gridgames/tetris/session';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { store } from '../store';
import { drive } from './drive';
import { controlOf } from './keyboard';
import { type Setup, scoresIn, setupOf, unfinishedGame } from './stored';

interface Game {
  readonly session: TetrisSession;
  readonly file: TetrisFile;
  readonly clock: 'ready' | 'running' | 'paused';
}

function newGame(clock: Game['clock']): Game {
  const { tetrisMode: mode, tetrisRules, ...handling } = setupOf(store.state.settings);
  const options = { ...RULE_PRESETS.find(({ name }) => name === tetrisRules)!.options, ...handling };
  const session = TetrisSession.create(
    mode === 'practice' ? { options, practice: true } : { options: { ...options, mode } },
  );
  return { session, clock, file: new TetrisFile(session, store.open().save) };
}

function firstGame(): Game {
  const stored = unfinishedGame(store.state.files);
  if (!stored) return newGame('ready');
  const { session, name, startedAt } = stored;
  return { session, clock: 'paused', file: new TetrisFile(session, store.open(name).save, startedAt) };
}

/** `takeFocus` is called when the player turns to the well, so that no other control is left to get their keys. */
export function useTetris(takeFocus: () => void) {
  const { files, settings } = useStore(store);
  const [{ session, file, clock }, setGame] = useState(firstGame);
  const [, setShownTime] = useState('');
  const state = useSyncExternalStore(session.subscribe, () => session.game.state);
  const hint = useSyncExternalStore(session.subscribe, () => session.hint);
  const failure = useSyncExternalStore(session.subscribe, () => session.failure);
  const phase: Game['clock'] | 'over' = session.isOver ? 'over' : clock;

  function pause(): void {
    setGame((now) => (now.clock === 'running' && !now.session.isOver ? { ...now, clock: 'paused' } : now));
  }

  function replace(clock: Game['clock']): void {
    session.abandon();
    session.dispose();
    file.save();
    setGame(newGame(clock));
  }

  /** Starts, resumes or plays again. */
  function run(): void {
    if (phase === 'over') replace('running');
    else setGame({ session, file, clock: 'running' });
    takeFocus();
  }

  function practise(control: 'undo' | 'perfect-clear'): void {
    if (!session.plan.practice) return;
    session.retry();
    if (control === 'undo') session.undo();
    else session.showPerfectClear(!session.showsPerfectClear);
    setGame({ session, file, clock: 'running' });
    takeFocus();
  }

  useEffect(() => {
    const controller = new AbortController();
    function onFrame(): void {
      file.saveIfDue();
      setShownTime(clockText(session.game));
    }
    if (phase === 'running') drive(session, controller.signal, onFrame);
    addEventListener('pagehide', () => file.save(), controller);
    // A pause, the end of the game and leaving for another all come this way.
    return () => {
      controller.abort();
      file.save();
    };
  }, [session, file, phase]);

  useEffect(() => () => session.dispose(), [session]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const control = event.repeat ? undefined : controlOf(event);
    if (control === 'undo' || control === 'perfect-clear') practise(control);
    if (control !== 'pause' || phase === 'over') return;
    if (phase === 'running') pause();
    else run();
    takeFocus();
  });

  useEffect(() => {
    const controller = new AbortController();
    addEventListener('keydown', onKeyDown, controller);
    addEventListener('blur', pause, controller);
    // The menu takes the keyboard without a blur, and a key that comes up under it is never reported.
    addEventListener('contextmenu', (event) => event.defaultPrevented || pause(), controller);
    document.addEventListener('visibilitychange', pause, controller);
    // Going to another game ends this effect too.
    controller.signal.addEventListener('abort', pause);
    return () => controller.abort();
  }, []);

  return {
    session,
    state,
    hint,
    error: failure ?? file.error,
    phase,
    setup: setupOf(settings),
    scores: scoresIn(files),
    startedAt: file.startedAt,
    run,
    practise,
    pause() {
      pause();
      takeFocus();
    },
    newGame() {
      replace('ready');
      takeFocus();
    },
    /** A game that has begun is kept, and the change waits for the next. */
    changeSetup(changes: Partial<Setup>) {
      store.changeSettings(changes);
      if (phase === 'ready' || phase === 'over') replace('ready');
      else pause();
    },
  };
}

export type TetrisControls = ReturnType<typeof useTetris>;
