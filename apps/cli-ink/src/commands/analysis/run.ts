import { createInterface } from 'node:readline';
import type { AnyPosition, GameDefinition } from '@gridgames/core';
import { GameHistory, isGameError } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { engineOf } from '../../match/opponents';
import { inFile } from '../../storage/files';
import { ProgressBar } from '../../terminal/progress-bar';
import { printable } from '../../text';
import { scoreText } from '../../text/evaluations';
import type { Task } from './jobs';
import { nameOf, openFile, type Positions, type Reading, readLines, readPosition } from './positions';

export interface Request {
  readonly game: GameDefinition;
  /** The rules' options. */
  readonly options: object;
  /** With neither a position nor a file, positions come from standard input. */
  readonly text?: string;
  readonly file?: string;
  readonly empties?: number;
  readonly json?: boolean;
  readonly timeMs?: number;
  readonly depth?: number;
  readonly needsMove: boolean;
}

/** The last position of a game with at least this many empty cells. */
function rewind(position: AnyPosition, empties = 0): AnyPosition {
  if (position.grid.count(null) >= empties) return position;
  let history = GameHistory.from(position.start, position.moves());
  while (history.canUndo && history.current.grid.count(null) < empties) history = history.undo();
  return history.current;
}

async function count(positions: Positions): Promise<number> {
  let total = 0;
  for await (const _ of positions) total++;
  return total;
}

/** The positions, and how many there are if that can be known and will be shown. */
async function openInput(
  { game, text, file }: Request,
  reading: Reading,
): Promise<[Positions, number | null]> {
  if (text !== undefined) return [[await readPosition(game, text, reading.options)], 1];
  if (file === undefined) {
    if (process.stdin.isTTY) console.error('Type a position on each line; Ctrl+D ends.');
    return [readLines(game, createInterface({ input: process.stdin, crlfDelay: Infinity }), reading), null];
  }
  const read = openFile(game, file);
  return [
    read(reading),
    ProgressBar.isShown ? await count(read({ ...reading, onFault() {}, onTitle() {} })) : null,
  ];
}

/** Does a task for each position that was asked for. A bad one is reported, and the rest are still done. */
export async function runTask(task: Task, request: Request): Promise<void> {
  const { game, text, file, options, timeMs, depth } = request;
  const engine = (await engineOf(game)).createEngine();
  const bar = new ProgressBar();
  const onFault = (error: Error) => {
    bar.clear();
    console.error(`gridgames: ${printable(inFile(file, error))}`);
    process.exitCode = 1;
  };
  const onTitle = (line: number) => console.error(`gridgames: line ${line} is taken for a title.`);
  const style = request.json ? 'json' : text === undefined ? 'list' : 'single';

  try {
    const [positions, total] = await openInput(request, {
      options,
      needsMove: request.needsMove,
      onFault,
      onTitle,
    });
    let done = 0;
    for await (const given of positions) {
      const position = rewind(given, request.empties);
      const started = performance.now();
      const counted = total === 1 ? '' : `position ${done + 1}${total ? ` of ${total}` : ''}  `;
      let partDone = () =>
        timeMs && timeMs < Infinity ? Math.min(1, (performance.now() - started) / timeMs) : null;
      bar.show(counted, () =>
        total === null || (total === 1 && partDone() === null) ? null : (done + (partDone() ?? 0)) / total,
      );
      const onStep = (step: number, steps: number) => {
        partDone = () => step / steps;
        bar.note = `${counted}move ${step} of ${steps}`;
      };
      const showBest = ([best]: readonly Evaluation<unknown>[]) => {
        if (best) bar.note = `${counted}best so far ${position.formatMove(best.move)} ${scoreText(best)}`;
      };

      try {
        const limits = { timeMs, depth, onProgress: ProgressBar.isShown ? showBest : undefined };
        const lines = await task({ game, engine, position, limits, style, onStep });
        bar.clear();
        console.log(lines.join('\n'));
      } catch (error) {
        if (!isGameError(error) || text !== undefined) throw error;
        onFault(new Error(`${nameOf(game, position)}: ${error.message}`));
      }
      done++;
      // A person at the keyboard is about to type the next one.
      if (process.stdin.isTTY && total === null) bar.stop();
    }
    if (file !== undefined && done === 0 && !process.exitCode) onFault(new Error('It has no positions.'));
  } catch (error) {
    if (!isGameError(error)) throw error;
    onFault(error);
  } finally {
    bar.stop();
    engine.dispose();
  }
}
