import {
  checkChoice,
  checkInteger,
  checkObject,
  checkSave,
  describeValue,
  GameError,
  isGameError,
} from '@gridgames/core';
import { Board } from './board';
import { InputLog } from './input-log';
import { OPTION_NAMES, type ResolvedOptions, resolveOptions } from './options';
import { Playback } from './playback';
import { Simulation } from './simulation';
import type { TetrisState } from './state';

const GAME = 'tetris';
const VERSION = 1;
const RANDOMIZER = 'sfc32-7-bag';
const RESULT_FIELDS = ['status', 'score', 'lines', 'piecesPlaced'] as const;

/** A saved game, as plain JSON data. */
export interface TetrisSave {
  readonly game: 'tetris';
  readonly version: number;
  /** The generator and shuffle that turn the seed into pieces. */
  readonly randomizer: string;
  /** Every option, so that no default is relied on; the board as its rows. */
  readonly options: Omit<ResolvedOptions, 'board'> & { readonly board: readonly string[] };
  readonly timeMs: number;
  /** Where the inputs lead: a list of games can show it without replaying them, and loading checks it. */
  readonly result: Pick<TetrisState, 'status' | 'score' | 'lines' | 'piecesPlaced'>;
  readonly inputs: string;
}

export function writeSave({ options, timeMs, state }: Simulation, log: InputLog): TetrisSave {
  const { status, score, lines, piecesPlaced } = state;
  return {
    game: GAME,
    version: VERSION,
    randomizer: RANDOMIZER,
    options: { ...options, board: options.board.toRows(), queue: [...options.queue] },
    timeMs,
    result: { status, score, lines, piecesPlaced },
    inputs: log.toString(),
  };
}

function readOptions(data: unknown): ResolvedOptions {
  const saved = checkObject("The save's options", data, 'malformed');
  const missing = OPTION_NAMES.find((name) => saved[name] === undefined);
  if (missing) throw new GameError('malformed', `The save's options have no ${missing}.`);
  try {
    return resolveOptions({ ...saved, board: Board.fromRows(saved.board as string[]) });
  } catch (error) {
    if (!isGameError(error)) throw error;
    const code = error.code === 'too-large' ? error.code : 'malformed';
    throw new GameError(code, `The save's options: ${error.message}`);
  }
}

function readInputs(text: unknown): InputLog {
  if (typeof text === 'string') return InputLog.parse(text);
  throw new GameError('malformed', `The save's inputs must be text, not ${describeValue(text)}.`);
}

function checkAgrees(name: string, saved: unknown, replayed: number | string): void {
  if (saved === replayed) return;
  const conflict = `its ${name} is ${describeValue(saved)}, but its inputs give ${describeValue(replayed)}`;
  throw new GameError('malformed', `The save is damaged: ${conflict}.`);
}

/**
 * Checks a save and plays it to its end. Whatever can be checked without playing is checked first.
 * `visit` sees the playback at the start and after each input.
 */
export function loadSave(
  data: unknown,
  visit?: (playback: Playback) => void,
): { simulation: Simulation; log: InputLog } {
  const save = checkSave(data, GAME, VERSION);
  checkChoice("The save's randomizer", save.randomizer, [RANDOMIZER], 'malformed');
  const options = readOptions(save.options);
  const result = checkObject("The save's result", save.result, 'malformed');
  const log = readInputs(save.inputs);
  const timeMs = checkInteger("The save's timeMs", save.timeMs, log.timeMs, undefined, 'malformed');

  const simulation = Simulation.start(options);
  const playback = new Playback(simulation, log);
  visit?.(playback);
  while (playback.played < log.length) {
    playback.playNextInput();
    visit?.(playback);
  }
  simulation.advanceTo(timeMs);

  checkAgrees('timeMs', timeMs, simulation.timeMs);
  for (const name of RESULT_FIELDS) checkAgrees(name, result[name], simulation.state[name]);
  return { simulation, log };
}
