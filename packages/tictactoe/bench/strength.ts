// Usage: tsx bench/strength.ts [--games N] [--time MS] [--peer-time MS] [--exact | --renju] [--openings FILE] -- PROGRAM [ARGUMENTS]
// Master plays 15x15 against a program that speaks the Piskvork protocol, each opening from both sides.
// Our time is CPU time, so the program should count that too. What each side really used is printed; it needs Linux.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { formatStandings, reportMatch, startProgram } from '@gridgames/engine-kit/bench';
import { TicTacToe } from '@gridgames/tictactoe';
import { type Bot, createBot, createEngine, type PlayedGame, standings } from '@gridgames/tictactoe/engine';
import { gomocupBot } from '@gridgames/tictactoe/protocols';
import { cpuMsOf, useCpuClock } from '@gridgames/tooling/measure';
import { evenOpenings, GOMOKU, listedOpenings } from './openings';

/** In Rapfi's units, of which 200 are one of log odds. */
const EVEN_TO_PEER = 100;
const GAMES_BETWEEN_REPORTS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '300' },
    time: { type: 'string', default: '100' },
    'peer-time': { type: 'string' },
    exact: { type: 'boolean', default: false },
    renju: { type: 'boolean', default: false },
    openings: { type: 'string' },
  },
});
const games = Number(values.games);
const empty = TicTacToe.create({ ...GOMOKU, exact: values.exact, renju: values.renju });
const program = startProgram(positionals);

/** The last "Eval N" that the program printed. One that prints none finds everything even. */
let peerScore = '0';
async function* watchScores(): AsyncIterable<string> {
  for await (const line of program.lines) {
    peerScore = /\bEval (\S+)/.exec(line)?.[1] ?? peerScore;
    yield line;
  }
}
const peer = gomocupBot(
  { send: program.send, lines: watchScores() },
  { timeMs: Number(values['peer-time'] ?? values.time) },
);

async function isEvenToPeer(game: TicTacToe): Promise<boolean> {
  await peer(game);
  return Math.abs(Number(peerScore)) <= EVEN_TO_PEER;
}

function metered(bot: Bot<TicTacToe>, cpuMs: () => number) {
  let totalMs = 0;
  let moves = 0;
  const play: Bot<TicTacToe> = async (game, context) => {
    const before = cpuMs();
    const move = await bot(game, context);
    totalMs += cpuMs() - before;
    moves++;
    return move;
  };
  return { play, meanMs: () => Math.round(totalMs / moves) };
}

useCpuClock();
const master = createBot('master', {
  engine: createEngine({ worker: false }),
  maxTimeMs: Number(values.time),
});
const ours = metered(master, () => performance.now());
const theirs = metered(peer, () => cpuMsOf(program.pid));

const played: PlayedGame<TicTacToe>[] = [];
function onGame(game: PlayedGame<TicTacToe>): void {
  played.push(game);
  if (played.length % GAMES_BETWEEN_REPORTS !== 0 && played.length < games) return;
  const times = `${ours.meanMs()} ms a move against ${theirs.meanMs()}`;
  console.error(`${played.length} games, ${times}: ${formatStandings(standings(played))}`);
}

try {
  const start = values.openings
    ? listedOpenings(empty, readFileSync(values.openings, 'utf8'))
    : await evenOpenings(empty, Math.ceil(games / 2), isEvenToPeer);
  await reportMatch(
    `Master against ${positionals[0]}`,
    { start, a: ours.play, b: theirs.play, games },
    onGame,
  );
} finally {
  program.stop();
}
