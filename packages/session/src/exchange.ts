// Games to and from text: whatever is pasted, and the formats of other programs.
import {
  type AnyPosition,
  checkObject,
  type GameDefinition,
  GameError,
  GameHistory,
  isGameError,
  type Player,
} from '@gridgames/core';
import type { GameRecord } from '@gridgames/core/formats';
import { participantText } from './messages';
import { nameError, normalizeName, type Participant } from './players';
import { readSession } from './record';
import type { Ending, History } from './state';

/** A game that a text held, as `createAnalysisBoard` takes it. */
export interface OpenedGame {
  readonly game: GameDefinition;
  readonly from: History;
  readonly players: readonly [{ readonly name?: string }, { readonly name?: string }];
}

/** A game to write. A session's state is one. */
export interface ExportedGame {
  readonly game: GameDefinition;
  readonly final: AnyPosition;
  readonly history?: History;
  readonly ending: Ending | null;
  readonly seats: Readonly<Record<Player, { readonly name: string } | Participant>>;
}

/** The tree of moves as JSON, which every game has, and which loses no variation or comment. */
const JSON_FORMAT = 'json';
/** What the formats call each ending. */
const ENDING_TAGS = { resignation: 'resigned', time: 'time' } as const;
const MAX_TEXT_LENGTH = 5_000_000;

function opened(
  game: GameDefinition,
  from: History,
  names: readonly (string | undefined)[] = [],
): OpenedGame {
  const seat = (index: number) => {
    const name = normalizeName(names[index] ?? '');
    return nameError(name) ? {} : { name };
  };
  return { game, from, players: [seat(0), seat(1)] };
}

const historyOf = (position: AnyPosition) => GameHistory.from(position.start, position.moves());

/** Of the games that share a position's rules, the one whose own options are nearest to its. */
export function gameOfPosition(
  games: readonly GameDefinition[],
  position: AnyPosition,
): GameDefinition | undefined {
  const options = position.options as Record<string, unknown>;
  const misfits = (game: GameDefinition) =>
    Object.entries(game.rules.create(game.presets).options).reduce((sum, [name, value]) => {
      if (value === options[name]) return sum;
      return sum + (game.options.some((option) => option.name === name) ? 1 : 10);
    }, 0);
  return games.filter(({ rules }) => rules.id === position.game).sort((a, b) => misfits(a) - misfits(b))[0];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new GameError('malformed', 'It begins as a saved game does, but is cut short or damaged.');
  }
}

/**
 * The moves of any save of a board game: a session's record, a history or a position.
 * @throws GameError as their own readers do.
 */
export function openSave(games: readonly GameDefinition[], data: unknown): OpenedGame {
  const save = checkObject('A save', data, 'malformed');
  if (save.game === 'gridgames') {
    const { game, history, seats } = readSession(games, save);
    return opened(game, history.mainLine(), [participantText(seats[1]), participantText(seats[2])]);
  }
  const isTree = save.game === 'history';
  const id = (isTree ? checkObject('start', save.start, 'malformed') : save).game;
  const rules = games.find((game) => game.rules.id === id)?.rules;
  if (!rules) throw new GameError('wrong-game', 'It is not a save of any board game that is on offer here.');
  const history = isTree ? GameHistory.fromJSON(rules, save) : historyOf(rules.fromJSON(save));
  return opened(gameOfPosition(games, history.current)!, history);
}

async function openAs(
  game: GameDefinition,
  text: string,
  options: object | undefined,
): Promise<OpenedGame[]> {
  const rules = game.rules.create({ ...game.presets, ...options }).options;
  const formats = await game.loadFormats?.();
  if (!formats) return [opened(game, historyOf(game.rules.fromNotation(text, rules)))];
  const games = Array.from(formats.readGames(text, rules), ({ history, black, white }) =>
    opened(game, history, [black, white]),
  );
  if (games.length === 0) throw new GameError('malformed', `It has no position of ${game.title}.`);
  return games;
}

/**
 * Reads whatever a person pastes or opens: moves, a board, a link, another program's file or a save.
 * It is taken for `game`, with the rules' `options`, if it can be; and else for the likeliest of `games` that can read it.
 * @throws GameError with the reason why the likeliest game cannot read it.
 */
export async function openText(
  games: readonly GameDefinition[],
  text: string,
  { game, options }: { game?: GameDefinition; options?: object } = {},
): Promise<OpenedGame[]> {
  if (text.length > MAX_TEXT_LENGTH)
    throw new GameError('too-large', 'It has over 5 million characters. Split it.');
  if (/^\s*\{/.test(text) && /"version"\s*:/.test(text)) return [openSave(games, parseJson(text.trim()))];
  const errors: unknown[] = [];
  const attempt = (candidate: GameDefinition) =>
    openAs(candidate, text, candidate === game ? options : undefined).catch((error) => {
      if (!isGameError(error)) throw error;
      errors.push(error);
    });
  const asGiven = game && (await attempt(game));
  if (asGiven) return asGiven;

  // The smaller a board, the less likely it is to take another game's moves by chance.
  const cells = ({ rules, presets }: GameDefinition) => rules.create(presets).grid.count(null);
  const others = games.filter((other) => other !== game).sort((a, b) => cells(a) - cells(b));
  const isRecognized = await Promise.all(
    others.map(async (other) => (await other.loadFormats?.())?.recognizes(text)),
  );
  const recognized = others.filter((_, index) => isRecognized[index]);
  // With a game given, a slip in its moves must be reported, and not be read as some other game.
  const candidates = game
    ? recognized.filter(({ rules }) => rules !== game.rules)
    : new Set([...recognized, ...others]);
  for (const candidate of candidates) {
    const found = await attempt(candidate);
    if (found) return found.map((each) => ({ ...each, game: gameOfPosition(games, each.from.current)! }));
  }
  throw errors[0];
}

/** A game as the formats' writers take it, with its result and its variations. */
export function gameRecordOf({ game, final, history, seats, ending }: ExportedGame): GameRecord<AnyPosition> {
  const { outcome, grid } = final;
  const totals = game.finalScore?.(final);
  // By custom, resigning gives up the whole board.
  const outright = game.tally ? grid.rows * grid.cols : 1;
  let result: number | undefined;
  if (ending) result = ending.loser === 1 ? -outright : outright;
  else if (totals) result = totals[1] - totals[2];
  else if (outcome) result = outcome.kind === 'draw' ? 0 : [1, -1][outcome.winner - 1];
  const tags: Record<string, string> = ending ? { ending: ENDING_TAGS[ending.kind] } : {};
  const [black, white] = [seats[1], seats[2]].map((seat) =>
    'bot' in seat ? participantText(seat as Participant) : seat.name,
  );
  return { position: final, history: history?.mainLine(), black, white, result, tags };
}

/** The resignation or loss on time that {@link gameRecordOf} wrote into a record, if there was one. */
export function endingOfRecord({ position, result, tags }: GameRecord<AnyPosition>): Ending | null {
  const kind = (['resignation', 'time'] as const).find((each) => ENDING_TAGS[each] === tags.ending);
  return kind && result && !position.outcome ? { kind, loser: result > 0 ? 2 : 1 } : null;
}

/** The formats that {@link exportGame} writes for a game. `json` and `sgf` keep variations and comments. */
export async function exportFormats(game: GameDefinition): Promise<string[]> {
  return [...((await game.loadFormats?.())?.FORMATS ?? []), JSON_FORMAT];
}

/**
 * A game as text that {@link openText} reads back.
 * @throws GameError if the game has no such format, or the format cannot hold it.
 */
export async function exportGame(exported: ExportedGame, format: string): Promise<string> {
  const { game, history, final } = exported;
  if (format === JSON_FORMAT) return `${JSON.stringify(history ?? historyOf(final))}\n`;
  if (!game.loadFormats) throw new GameError('invalid-options', `${game.title} can be written only as json.`);
  return (await game.loadFormats()).writeGames([gameRecordOf(exported)], format);
}
