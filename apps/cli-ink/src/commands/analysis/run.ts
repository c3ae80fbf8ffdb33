import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type AnyPosition, type GameDefinition, GameError, GameHistory, isGameError } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import type { ReadOptions } from '@gridgames/core/formats';
import { scoreText } from '@gridgames/session';
import { ProgressBar } from '../../terminal/progress-bar';
import { type AnyRecord, formatsOf, readRecords, uncheckedScore, warn } from '../input/games';
import { type Input, openSource } from '../input/source';
import { InOrder } from './in-order';
import type { Answer, Job, Task } from './jobs';

export interface Request extends Input {
  readonly game: GameDefinition;
  /** The rules' options. */
  readonly options: object;
  readonly empties?: number;
  readonly json?: boolean;
  readonly timeMs?: number;
  readonly depth?: number;
  /** Whether one game keeps every worker busy, so that games take turns. */
  readonly fillsEngine: boolean;
}

/** A larger file is not read twice just to give the progress bar an end. */
const MAX_COUNTED_BYTES = 5_000_000;
/** With no progress bar, a file is counted only if it may hold a single position. */
const MAX_SINGLE_BYTES = 10_000;

/** The last position of a game with at least this many empty cells. */
function rewind(position: AnyPosition, empties = 0): AnyPosition {
  if (position.grid.count(null) >= empties) return position;
  let history = GameHistory.from(position.start, position.moves());
  while (history.canUndo && history.current.grid.count(null) < empties) history = history.undo();
  return history.current;
}

/** An empty argument is the start. */
async function* recordsOf(request: Request, listeners: ReadOptions): AsyncGenerator<AnyRecord> {
  const { game, text, options } = request;
  if (text?.trim() === '') yield { position: game.rules.create(options), tags: {} };
  else yield* readRecords(game, await openSource(request), { ...options, ...listeners });
}

/** How many positions there are, where that can be known and is needed. */
async function countRecords(request: Request): Promise<number | null> {
  if (request.text === undefined) {
    const file = request.file ? statSync(request.file) : undefined;
    if (!file?.isFile() || file.size > (ProgressBar.isShown ? MAX_COUNTED_BYTES : MAX_SINGLE_BYTES))
      return null;
  }
  let total = 0;
  for await (const _ of recordsOf(request, { onFault() {} })) total++;
  return total;
}

/** Shows the first position that is still being worked on. */
function showProgress(
  bar: ProgressBar,
  position: AnyPosition,
  index: number,
  total: number | null,
  timeMs = Infinity,
) {
  const started = performance.now();
  const counted = total === 1 ? '' : `position ${index + 1}${total ? ` of ${total}` : ''}  `;
  let note = counted;
  let partDone = () => (timeMs < Infinity ? Math.min(1, (performance.now() - started) / timeMs) : null);
  const fraction = () =>
    total === null || (total === 1 && partDone() === null) ? null : (index + (partDone() ?? 0)) / total;
  return {
    show: () => bar.show(() => note, fraction),
    onStep(step: number, steps: number) {
      partDone = () => step / steps;
      note = `${counted}move ${step} of ${steps}`;
    },
    onProgress([best]: readonly Evaluation<unknown>[]) {
      if (best) note = `${counted}best so far ${position.formatMove(best.move)} ${scoreText(best)}`;
    },
  };
}

/** Does a task for each position that was asked for. A bad one is reported, and the rest are still done. */
export async function runTask(task: Task, request: Request): Promise<void> {
  const { game, text, file, timeMs, depth } = request;
  const isTyped = text === undefined && file === undefined && process.stdin.isTTY;
  const bar = new ProgressBar();
  const say = (message: string) => {
    bar.clear();
    warn(request, message);
  };
  const fail = (message: string) => {
    say(message);
    process.exitCode = 1;
  };
  const failOnRefusal = (error: unknown) => {
    if (!isGameError(error)) throw error;
    fail(error.message);
  };

  if (!game.loadEngine) throw new Error(`${game.title} has no engine.`);
  const total = await countRecords(request).catch(() => null);
  const [{ createEngine }, { writePosition }] = await Promise.all([game.loadEngine(), formatsOf(game)]);
  // A lone search gets all of the engine's memory, and in Othello every core.
  const engine = createEngine(
    total === 1 && !request.fillsEngine ? { workers: 1, threads: availableParallelism() } : {},
  );
  const queue = new InOrder(request.fillsEngine ? 1 : (engine.workers ?? 1));
  const isSingle = text !== undefined && total === 1;
  const style: Job['style'] = request.json ? 'json' : isSingle ? 'single' : 'list';
  let hasWarnedOfScores = false;

  function checkScore(record: AnyRecord, position: AnyPosition, { score }: Answer): void {
    const warning = uncheckedScore(record);
    if (!warning) return;
    if (score !== undefined && position === record.position) {
      if (Number(record.tags.score) !== score)
        say(`${record.place}: ${record.tags.score} is taken for a score, but the true one is ${score}.`);
    } else if (!hasWarnedOfScores) {
      say(warning);
      hasWarnedOfScores = true;
    }
  }

  async function work(record: AnyRecord, index: number): Promise<() => void> {
    const position = rewind(record.position, request.empties);
    const { show, onStep, onProgress } = showProgress(bar, position, index, total, timeMs);
    queue.show(show);
    try {
      // In GGF's type, "a" is the game where fewer discs win.
      if (/a/i.test(record.tags.TY ?? ''))
        throw new GameError('wrong-game', 'It is anti-Othello, which the engine does not play.');
      const limits = { timeMs, depth, onProgress: ProgressBar.isShown ? onProgress : undefined };
      const mayBeOver = !record.place?.startsWith('line') || (!isSingle && game.finalScore !== undefined);
      const answer = await task({
        game,
        engine,
        position,
        name: writePosition(position),
        limits,
        style,
        mayBeOver,
        onStep,
      });
      return () => {
        // A person at the keyboard is about to type the next one.
        if (isTyped) bar.stop();
        bar.clear();
        console.log(answer.lines.join('\n'));
        checkScore(record, position, answer);
      };
    } catch (error) {
      if (!isGameError(error)) throw error;
      return () => {
        if (isTyped) bar.stop();
        fail(record.place ? `${record.place}: ${error.message}` : error.message);
      };
    }
  }

  if (isTyped) console.error('Type a position on each line; Ctrl+D ends.');
  let count = 0;
  try {
    const listeners: ReadOptions = {
      onFault: ({ message }) => queue.show(() => fail(message)),
      onWarning: (message) => queue.show(() => say(message)),
    };
    try {
      for await (const record of recordsOf(request, listeners)) await queue.add(() => work(record, count++));
    } finally {
      await queue.finish();
    }
    if (count === 0 && !process.exitCode && !isTyped) fail('It has no positions.');
  } catch (error) {
    failOnRefusal(error);
  } finally {
    bar.stop();
    engine.dispose();
  }
}
