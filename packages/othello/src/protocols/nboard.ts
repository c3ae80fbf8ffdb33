import { checkInteger, GameError, GameHistory, opponent, type Player } from '@gridgames/core';
import type { Connection, Engine, Evaluation } from '@gridgames/core/bots';
import { ENGINE_NAME, shareOfClock } from '@gridgames/engine-kit/serving';
import { readGgf } from '../formats/ggf';
import { Othello, type OthelloMove, playWritten } from '../othello';

type Evaluations = readonly Evaluation<OthelloMove>[];

const USUAL_DEPTH = 10;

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
  private depth = USUAL_DEPTH;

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

  /** Searches to the set depth. Stopped sooner, it still gives what it has, since every request is owed an answer. */
  private async think(
    kind: 'search' | 'analyze',
    timeMs: number,
    signal: AbortSignal,
    show: (moves: Evaluations) => void,
  ) {
    const { position, engine, depth } = this;
    let known: Evaluations = [];
    const onProgress = (moves: Evaluations) => {
      known = moves;
      show(moves);
    };
    const limits = { depth, timeMs, signal, onProgress };
    try {
      return [await engine[kind](position, limits)].flat();
    } catch (error) {
      if (error !== signal.reason) throw error;
      return known.length > 0 ? known : engine.analyze(position, { depth: 1, onProgress });
    }
  }

  private async go(signal: AbortSignal): Promise<void> {
    const { position } = this;
    if (position.outcome) return this.send('=== PA');
    const started = performance.now();
    const timeMs = shareOfClock(this.clocks[position.turn], position.grid.count(null) / 2);
    const best = (await this.think('search', timeMs, signal, this.showBest(1)))[0]!;
    const seconds = ((performance.now() - started) / 1000).toFixed(2);
    this.send(`nodestats ${best.nodes} ${seconds}`);
    this.send(`=== ${moveText(position, best.move)}/${best.score.toFixed(2)}/${seconds}`);
  }

  private async hint(count: number, signal: AbortSignal): Promise<void> {
    if (this.position.outcome) return;
    this.send('status Thinking');
    await this.think(count === 1 ? 'search' : 'analyze', Infinity, signal, this.showBest(count));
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
      const { current, index } = history;
      const { finalScore, turn } = current;
      const score = finalScore
        ? finalScore[turn] - finalScore[opponent(turn)]
        : (await this.engine.search(current, { depth: this.depth, signal })).score;
      this.send(`analysis ${index} ${score.toFixed(2)}`);
      if (!history.canUndo) return;
    }
  }
}

/**
 * Answers the NBoard protocol, version 2, until `quit` or the end of the lines.
 * Commands are obeyed in order, and `ping` stops the thinking for those before it. A refusal is sent as a status.
 */
export async function serveNboard(engine: Engine<Othello>, connection: Connection): Promise<void> {
  const session = new NboardSession(engine, (line) => connection.send(line));
  let thinking = new AbortController();
  let done = Promise.resolve();
  for await (const received of connection.lines) {
    const line = received.trim();
    if (/^(ping|quit)\b/i.test(line)) {
      thinking.abort();
      thinking = new AbortController();
    }
    if (/^quit$/i.test(line)) break;
    const { signal } = thinking;
    done = done
      .then(() => session.obey(line, signal))
      .catch((error) => {
        if (error !== signal.reason) connection.send(`status ${error.message}`);
      });
  }
  await done;
}
