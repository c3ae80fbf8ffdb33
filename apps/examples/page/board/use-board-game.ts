import { GameHistory, isGameError, type Player } from '@gridgames/core';
import type { Evaluation, Level } from '@gridgames/core/bots';
import { useEffect, useState } from 'react';
import { type BoardGame, type BoardHistory, playAndPass } from '../../src/board-games';
import { createComputer } from './computer';

const REPLAY_STEP_MS = 700;

/** The history, and what is true only until it next changes. */
interface Table {
  readonly history: BoardHistory;
  readonly hint?: 'wanted' | Evaluation<unknown>;
  readonly refusal?: string;
  readonly failure?: string;
  readonly isReplaying?: boolean;
}

/** Starts work for an effect, and returns the clean-up. A result that comes too late is dropped. */
function abortably<T>(
  work: (signal: AbortSignal) => Promise<T>,
  onDone: (result: T) => void,
  onFailure: (error: Error) => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  work(signal).then(
    (result) => signal.aborted || onDone(result),
    (error) => signal.aborted || onFailure(error),
  );
  return () => controller.abort();
}

export type BoardGameState = ReturnType<typeof useBoardGame>;

export function useBoardGame(game: BoardGame) {
  const newTable = (): Table => ({ history: GameHistory.from(game.rules.create()) });
  const [table, setTable] = useState(newTable);
  const [computer] = useState(() => createComputer(game));
  const [rival, setRival] = useState<'computer' | 'friend'>('computer');
  const [level, setLevel] = useState<Level>('medium');
  const [side, setSide] = useState<Player>(1);

  const { history, hint, failure, isReplaying } = table;
  const position = history.current;
  const isComputersTurn = rival === 'computer' && position.turn !== side;
  // The computer waits while an earlier position is on show, or looking back would overwrite the game.
  const isThinking = isComputersTurn && !position.outcome && !history.canRedo && !failure;
  const canMove = !isComputersTurn && !position.outcome && !position.canPlay('pass') && !isReplaying;
  const isHintWanted = hint === 'wanted' && canMove;

  useEffect(() => {
    if (!isThinking) return;
    return abortably(
      (signal) => computer.reply(history.current, level, signal),
      (move) => setTable((now) => (now.history === history ? { history: playAndPass(history, move) } : now)),
      (error) => setTable((now) => ({ history: now.history, failure: error.message })),
    );
  }, [isThinking, computer, history, level]);

  useEffect(() => {
    if (!isHintWanted) return;
    return abortably(
      (signal) => computer.hint(history.current, signal),
      (hint) => setTable((now) => (now.history === history ? { history, hint } : now)),
      (error) => setTable((now) => ({ history: now.history, failure: error.message })),
    );
  }, [isHintWanted, computer, history]);

  useEffect(() => {
    if (!isReplaying) return;
    const next = history.redo();
    const timer = setTimeout(() => setTable({ history: next, isReplaying: next.canRedo }), REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [isReplaying, history]);

  function play(move: unknown): void {
    if (!canMove) return;
    try {
      setTable({ history: playAndPass(history, move) });
    } catch (error) {
      if (!isGameError(error)) throw error;
      setTable({ ...table, refusal: error.message });
    }
  }

  function beforeLastDecision(): BoardHistory {
    if (rival === 'computer') return history.undo(side);
    const back = history.undo();
    return back.current.canPlay('pass') ? back.undo() : back;
  }
  const undone = beforeLastDecision();

  return {
    ...{ history, position, failure, isReplaying, isThinking, isHintWanted, canMove },
    ...{ rival, setRival, level, setLevel, side, setSide },
    refusal: canMove ? table.refusal : undefined,
    hint: canMove && hint !== 'wanted' ? hint : undefined,
    canUndo: undone !== history,
    play,
    restart: () => setTable(newTable()),
    undo: () => setTable({ history: undone }),
    askHint: () => setTable({ history, hint: 'wanted' }),
    goTo: (index: number) => setTable({ history: history.goTo(index) }),
    toggleReplay: () =>
      setTable(
        isReplaying
          ? { history }
          : { history: history.canRedo ? history : history.goTo(0), isReplaying: true },
      ),
  };
}
