// Where puzzles come from: the date, a person's own games, or chance.
import {
  canonicalKey,
  checkChoice,
  checkOptions,
  createRandom,
  describeValue,
  type GameDefinition,
  GameError,
} from '@gridgames/core';
import { capitalize } from '../messages';
import {
  changeProfile,
  EMPTY_PROFILE,
  mergeProfiles,
  type Profile,
  type ProfileStore,
  readProfile,
  type SavedPuzzle,
} from '../profile';
import { sideNames } from '../review/explain-move';
import type { SessionState } from '../state';
import { type Difficulty, makePuzzle } from './make';
import { mistakesIn } from './mistakes';
import type { Finder, Puzzle } from './proof';
import { type Course, type Exercise, runTrainer, type Trainer } from './trainer';

/** Options of {@link startPuzzles}. */
export interface PuzzleOptions {
  /** One a day; from the person's own mistakes; or, unless given, an endless supply. */
  kind?: 'daily' | 'mine' | 'endless';
  /** Of the endless ones; medium unless given. */
  difficulty?: Difficulty;
  /** Keeps what is solved and what is to come back. Without one, that lasts as long as the trainer. */
  profile?: ProfileStore;
  /** The person's stored games, newest first, to search for mistakes. */
  games?(): Iterable<SessionState>;
  /** The daily puzzle's day, as "2030-01-31". Unless given it is today in UTC, so that everyone has the same one at once. */
  date?: string;
  /** Makes the endless ones repeat. */
  seed?: number | string;
}

type Source = Pick<Course, 'title' | 'hasNext' | 'find'>;

function memoryStore(): ProfileStore {
  let kept: Profile | undefined;
  return {
    load: () => kept,
    save(profile) {
      kept = profile;
    },
  };
}

const piecesOf = ({ pieces }: GameDefinition) => ({ 1: pieces[0]![0], 2: pieces[0]![1] });

function exerciseOf(
  game: GameDefinition,
  puzzle: Pick<Puzzle, 'position' | 'line'>,
  title: string,
  ...notes: string[]
): Exercise {
  const side = sideNames(piecesOf(game))[puzzle.position.turn];
  return { ...puzzle, title, task: [`${side} to move. Find the one move that wins.`, ...notes] };
}

function markSolved(store: ProfileStore, id: string): void {
  changeProfile(store, (profile) => mergeProfiles(profile, { ...EMPTY_PROFILE, solved: [id] }));
}

function daily(game: GameDefinition, store: ProfileStore, date: string): Source {
  if (!/^\d{4}-\d\d-\d\d$/.test(date))
    throw new GameError('invalid-options', `A date is written as 2030-01-31, not ${describeValue(date)}.`);
  const id = `daily/${game.id}/${date}`;
  const title = `Daily puzzle, ${date}`;
  function notes(): string[] {
    try {
      return readProfile(store).solved.includes(id) ? ['You have solved this one already.'] : [];
    } catch {
      // The puzzle needs no profile. What is wrong with it is said when there is something to store.
      return [];
    }
  }
  return {
    title,
    hasNext: false,
    find: async (finder) => ({
      ...exerciseOf(game, await makePuzzle(await finder(), 'medium', createRandom(id)), title, ...notes()),
      onAnswer: (isRight) => isRight && markSolved(store, id),
    }),
  };
}

function endless(game: GameDefinition, difficulty: Difficulty, seed: number | string): Source {
  const tally = { asked: 0, solved: 0 };
  return {
    title: `${capitalize(difficulty)} puzzle`,
    hasNext: true,
    async find(finder) {
      const puzzle = await makePuzzle(await finder(), difficulty, createRandom(`${seed}/${tally.asked}`));
      const score = tally.asked > 0 ? ` (${tally.solved} of ${tally.asked} solved)` : '';
      tally.asked++;
      return {
        ...exerciseOf(game, puzzle, `${capitalize(puzzle.difficulty)} puzzle${score}`),
        onAnswer(isRight) {
          if (isRight) tally.solved++;
        },
      };
    },
  };
}

async function searchGame(finder: Finder, state: SessionState): Promise<SavedPuzzle[]> {
  const kind = finder.game.id;
  return (await mistakesIn(finder, state)).map(({ position, line, mistake }) => ({
    id: `${kind}/${canonicalKey(position)}`,
    kind,
    position: position.toJSON(),
    line,
    mistake,
  }));
}

function mine(game: GameDefinition, store: ProfileStore, games: () => Iterable<SessionState>): Source {
  const title = 'Your mistakes';
  const asked = new Set<string>();
  const waiting = ({ mistakes }: Profile) => mistakes.filter(({ kind }) => kind === game.id);
  const fresh = (profile: Profile) => waiting(profile).find(({ id }) => !asked.has(id));

  /** Searches games until there is a puzzle that has not been asked in this sitting. */
  async function searchGames(finder: () => Promise<Finder>): Promise<Profile> {
    let profile = readProfile(store);
    if (fresh(profile)) return profile;
    const searched = new Set(profile.searched);
    for (const state of games()) {
      const isOwn = state.game.id === game.id && state.outcome && !state.isAnalysisBoard;
      if (!isOwn || searched.has(state.id)) continue;
      const found = {
        ...EMPTY_PROFILE,
        mistakes: await searchGame(await finder(), state),
        searched: [state.id],
      };
      profile = changeProfile(store, (now) => mergeProfiles(now, found));
      if (fresh(profile)) break;
    }
    return profile;
  }

  function putBack(id: string): void {
    changeProfile(store, (now) => ({
      ...now,
      mistakes: now.mistakes.toSorted((a, b) => Number(a.id === id) - Number(b.id === id)),
    }));
  }

  return {
    title,
    hasNext: true,
    async find(finder) {
      const profile = await searchGames(finder);
      const saved = fresh(profile) ?? waiting(profile)[0];
      if (!saved)
        return `Your finished games of ${game.title} have no mistake left to solve. Play some more!`;
      const { id, line, mistake } = saved;
      asked.add(id);
      const position = game.rules.fromJSON(saved.position);
      // Refuses a line that has been damaged now, and not when it is to be shown.
      line.reduce<typeof position>((before, move) => before.play(move), position);
      const note =
        mistake === 'missed' ? 'You missed it in one of your games.' : 'You allowed it in one of your games.';
      return {
        ...exerciseOf(game, { position, line }, title, note),
        onAnswer: (isRight) => (isRight ? markSolved(store, id) : putBack(id)),
      };
    },
  };
}

/**
 * Puzzles: positions in which the engine has proven that one move wins, and that no other does.
 * One of a person's own mistakes comes back until they solve it at the first try.
 *
 * @example
 * ```ts
 * import { connectFour } from '@gridgames/connect-four/definition';
 * import { startPuzzles } from '@gridgames/session';
 *
 * const trainer = startPuzzles(connectFour, { kind: 'daily' });
 * await trainer.idle();
 * console.log(trainer.state.status); // trying
 * trainer.dispose();
 * ```
 */
export function startPuzzles(game: GameDefinition, options?: PuzzleOptions): Trainer {
  if (!game?.loadEngine)
    throw new GameError('invalid-options', 'Puzzles need the definition of a game that has an engine.');
  const given = checkOptions(options, [
    'kind',
    'difficulty',
    'profile',
    'games',
    'date',
    'seed',
  ]) as PuzzleOptions;
  const {
    profile = memoryStore(),
    games = () => [],
    date = new Date().toISOString().slice(0, 10),
    seed = Math.random(),
  } = given;
  const difficulty = checkChoice('difficulty', given.difficulty ?? 'medium', ['easy', 'medium', 'hard']);
  const sources = {
    daily: () => daily(game, profile, date),
    mine: () => mine(game, profile, games),
    endless: () => endless(game, difficulty, seed),
  };
  const source = sources[checkChoice('kind', given.kind ?? 'endless', ['daily', 'mine', 'endless'])]();
  return runTrainer({ game, pieces: piecesOf(game), ...source });
}
