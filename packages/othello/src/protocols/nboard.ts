import { checkInteger, GameError, GameHistory, opponent, type Player } from '@gridgames/core';
import type { Connection, Engine, Evaluation, Limits } from '@gridgames/core/bots';
import {
  bestSoFar,
  ENGINE_NAME,
  INPUT_CLOSED,
  readCommands,
  shareOfClock,
} from '@gridgames/engine-kit/serving';
import { readGgf } from '../formats/ggf';
import { Othello, type OthelloMove, playWritten } from '../othello';

type Evaluations = readonly Evaluation<OthelloMove>[];

const DEFAULT_DEPTH = 10;
/** For each position that an analysis has left when its time is up. */
const HURRIED_MS = 20;

/** "15:00" and the like, before any "/increment". Infinity where no clock is set. */
function clockMs(text = ''): number {
  const seconds = text
    .split(/[/,]/, 1)[0]!
    .split(':')
    .reduce((sum, part) => sum * 60 + Number(part), 0);
  return seconds > 0 ? seconds * 1000 : Infinity;
}

/** The time in a move's "/eval/seconds". */
const spentMs = (note: string) => (Number(note.split('/')[2]) || 0) * 1000;

const moveText = (position: Othello, move: OthelloMove) =>
  move === 'pass' ? 'PA' : position.formatMove(move).toUpperCase();

function searchLine(
  position: Othello,
  { line, score, exact, result, depth }: Evaluation<OthelloMove>,
): string {
  const moves = line.map((move) => moveText(position, move)).join('');
  return `search ${moves} ${score.toFixed(2)} 0 ${exact ? '100%' : result ? '100%W' : depth}`;
}

class NboardSession {
  /** Null after a game or move that could not be read, so that no answer is given for the wrong position. */
  private game: Othello | null = Othello.create();
  private clocks: Record<Player, number> = { 1: Infinity, 2: Infinity };
  private depth = DEFAULT_DEPTH;

  constructor(
    private readonly engine: Engine<Othello>,
    private readonly send: (line: string) => void,
  ) {}

  async obey(line: string, signal: AbortSignal): Promise<void> {
    const [, command = '', argument = ''] = /^(set\s+\S+|\S+)\s*(.*)$/is.exec(line) ?? [];
    switch (command.toLowerCase().replace(/\s+/, ' ')) {
      case 'nboard':
        return this.send(`set myname ${ENGINE_NAME}`);
      case 'set depth':
        this.depth = checkInteger('The depth', Number(argument) || argument, 1);
        return;
      case 'set game':
        return this.setGame(argument);
      case 'move':
        return this.move(argument);
      case 'go':
        return this.go(signal);
      case 'hint':
        return this.hint(checkInteger('The number of hints', Number(argument || 1) || argument, 1), signal);
      case 'analyze':
        return this.analyze(signal);
      case 'ping':
        return this.send(`pong ${Number.parseInt(argument, 10) || 0}`);
      case 'learn':
        return this.send('learned');
    }
  }

  private get position(): Othello {
    if (this.game) return this.game;
    throw new GameError('malformed', 'There is no position; send "set game".');
  }

  private setGame(ggf: string): void {
    this.game = null;
    const [record] = readGgf(ggf);
    if (!record) throw new GameError('malformed', '"set game" needs a game in GGF.');
    const { position, tags } = record;
    if (/a/i.test(tags.TY ?? '')) throw new GameError('wrong-game', 'The engine does not play anti-Othello.');
    this.game = position;
    this.clocks = { 1: clockMs(tags.TB ?? tags.TI), 2: clockMs(tags.TW ?? tags.TI) };
    for (const [ply, note] of (tags.moveNotes?.split(',') ?? []).entries()) {
      this.clocks[ply % 2 === 0 ? position.start.turn : opponent(position.start.turn)] -= spentMs(note);
    }
  }

  private move(text: string): void {
    const { position } = this;
    this.game = null;
    const move = position.parseMove(text.split(/[/\s]/, 1)[0]!);
    this.game = move === 'pass' && position.outcome ? position : playWritten(position, move);
    this.clocks[opponent(this.game.turn)] -= spentMs(text);
  }

  /** The best `count` moves, to the set depth. */
  private think(position: Othello, count: number, limits: Limits<OthelloMove>, leftMs?: number) {
    return bestSoFar<OthelloMove>(
      async (given) =>
        count === 1
          ? [await this.engine.search(position, given)]
          : this.engine.analyze(position, { ...given, top: count }),
      { depth: this.depth, timeMs: Infinity, ...limits },
      leftMs,
    );
  }

  private async go(signal: AbortSignal): Promise<void> {
    const { position } = this;
    if (position.outcome) return this.send('=== PA');
    const started = performance.now();
    const leftMs = this.clocks[position.turn];
    const timeMs = shareOfClock(leftMs, position.grid.count(null) / 2);
    const ranking = await this.think(position, 1, { timeMs, signal, onProgress: this.showBest(1) }, leftMs);
    const { move, score, nodes } = ranking?.[0] ?? { move: position.legalMoves()[0]!, score: 0, nodes: 0 };
    const seconds = ((performance.now() - started) / 1000).toFixed(2);
    this.send(`nodestats ${nodes} ${seconds}`);
    this.send(`=== ${moveText(position, move)}/${score.toFixed(2)}/${seconds}`);
  }

  private async hint(count: number, signal: AbortSignal): Promise<void> {
    if (this.position.outcome) return;
    this.send('status Thinking');
    await this.think(this.position, count, { signal, onProgress: this.showBest(count) });
    this.send('status ');
  }

  private showBest(count: number): (moves: Evaluations) => void {
    const { position } = this;
    return (moves) => {
      for (const move of moves.slice(0, count)) this.send(searchLine(position, move));
    };
  }

  /** From the end back, so that what is found for later positions speeds up the earlier ones. */
  private async analyze(signal: AbortSignal): Promise<void> {
    const { position } = this;
    for (let history = GameHistory.from(position.start, position.moves()); ; history = history.undo()) {
      const score = await this.scoreForBlack(
        history.current,
        signal.aborted ? { timeMs: HURRIED_MS } : { signal },
      );
      if (signal.aborted && signal.reason !== INPUT_CLOSED) return;
      this.send(`analysis ${history.index} ${score.toFixed(2)}`);
      if (!history.canUndo) return;
    }
  }

  /** Other scores are for the side to move, but NBoard plots those of an analysis as Black's. */
  private async scoreForBlack(position: Othello, limits: Limits<OthelloMove>): Promise<number> {
    const { finalScore, turn } = position;
    if (finalScore) return finalScore[1] - finalScore[2];
    const { score } = (await this.think(position, 1, limits))![0]!;
    return turn === 1 ? score : -score;
  }
}

/**
 * Answers the NBoard protocol, version 2, until `quit` or the end of the lines. Commands are obeyed in order, and
 * `ping` stops the thinking for those before it. Once the input has closed, a search gets two more seconds at most.
 * A refusal is sent as a status.
 */
export async function serveNboard(engine: Engine<Othello>, connection: Connection): Promise<void> {
  const session = new NboardSession(engine, (line) => connection.send(line));
  for await (const { line, stop } of readCommands(connection, { last: /^quit$/i, interrupt: /^ping\b/i })) {
    await session.obey(line, stop).catch((error) => connection.send(`status ${error.message}`));
  }
}
