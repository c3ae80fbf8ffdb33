import {
  checkChoice,
  checkInteger,
  checkObject,
  checkSave,
  checkSavedOptions,
  describeValue,
  GameError,
  isGameError,
} from '@gridgames/core';
import { Board } from './board';
import { InputLog } from './input-log';
import { MODES } from './modes';
import { OPTION_NAMES, type ResolvedOptions, resolveOptions } from './options';
import { Playback } from './playback';
import { ROTATION_SYSTEMS, SPIN_RULES } from './rules';
import { Simulation } from './simulation';
import type { TetrisState } from './state';

const GAME = 'tetris';
const VERSION = 1;
const RANDOMIZER = 'sfc32-7-bag';
const RESULT_FIELDS = ['status', 'score', 'lines', 'piecesPlaced'] as const;

/**
 * The options that the first release did not have, with what it played by. A save leaves out those that have
 * these values, so these never change, whatever becomes of the defaults.
 */
const IMPLIED_OPTIONS = {
  goal: null,
  hold: null,
  previews: 5,
  rotation: 'srs',
  spins: 't-spins',
  gravity: 'level',
  softDropFactor: 20,
  lockDelay: 500,
} satisfies Partial<ResolvedOptions>;

type ImpliedOption = keyof typeof IMPLIED_OPTIONS;

/** A saved game, as plain JSON data. */
export interface TetrisSave {
  readonly game: 'tetris';
  readonly version: number;
  /** The generator and shuffle that turn the seed into pieces. */
  readonly randomizer: string;
  /** The board is its rows. An option that the first release lacked is there only if it differs from the default. */
  readonly options: Omit<ResolvedOptions, 'board' | ImpliedOption> &
    Partial<Pick<ResolvedOptions, ImpliedOption>> & { readonly board: readonly string[] };
  readonly timeMs: number;
  /** Where the inputs lead: a list of games can show it without replaying them, and loading checks it. */
  readonly result: Pick<TetrisState, 'status' | 'score' | 'lines' | 'piecesPlaced'>;
  readonly inputs: string;
  /** There if the game's `isRewound` is true. */
  readonly rewound?: true;
}

function writeOptions(options: ResolvedOptions): TetrisSave['options'] {
  const written: Record<string, unknown> = {
    ...options,
    board: options.board.toRows(),
    queue: [...options.queue],
    goal: options.goal && { ...options.goal },
  };
  const needed = Object.entries(written).filter(
    ([name, value]) => value !== IMPLIED_OPTIONS[name as ImpliedOption],
  );
  return Object.fromEntries(needed) as TetrisSave['options'];
}

export function writeSave(
  { options, timeMs, state }: Simulation,
  log: InputLog,
  rewound: boolean,
): TetrisSave {
  const { status, score, lines, piecesPlaced } = state;
  return {
    game: GAME,
    version: VERSION,
    randomizer: RANDOMIZER,
    options: writeOptions(options),
    timeMs,
    result: { status, score, lines, piecesPlaced },
    inputs: log.toString(),
    ...(rewound && { rewound }),
  };
}

function refuseUnknown(kind: string, name: unknown, known: readonly string[]): void {
  if (typeof name !== 'string' || known.includes(name)) return;
  const cause = `The save has the ${kind} ${describeValue(name)}, which this release does not know`;
  throw new GameError('unsupported-version', `${cause}; it may be from a newer release.`);
}

function readOptions(data: unknown): ResolvedOptions {
  const saved: Record<string, unknown> = {
    ...IMPLIED_OPTIONS,
    ...checkObject("The save's options", data, 'malformed'),
  };
  checkSavedOptions(saved, OPTION_NAMES);
  refuseUnknown('mode', saved.mode, MODES);
  refuseUnknown('rotation', saved.rotation, ROTATION_SYSTEMS);
  refuseUnknown('spin rule', saved.spins, SPIN_RULES);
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
): { simulation: Simulation; log: InputLog; rewound: boolean } {
  const save = checkSave(data, GAME, VERSION);
  checkChoice("The save's randomizer", save.randomizer, [RANDOMIZER], 'malformed');
  const options = readOptions(save.options);
  const result = checkObject("The save's result", save.result, 'malformed');
  const rewound = checkChoice("The save's rewound", save.rewound ?? false, [true, false], 'malformed');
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
  return { simulation, log, rewound };
}
