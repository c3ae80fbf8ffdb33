import {
  type AnyPosition,
  checkChoice,
  checkOptions,
  describeValue,
  type EngineModule,
  type GameDefinition,
  GameError,
  type GridPosition,
  type Match,
  opponent,
  type Piece,
  type Player,
  type Side,
} from '@gridgames/core';
import { type BotName, checkBotName } from './bots';
import type { Opening } from './swap2';

/** A `Bot`, in the form that lets one game's session pass for a session of any game. */
export type CustomBot<P extends GridPosition<P> = AnyPosition> = ReturnType<EngineModule<P>['createBot']>;

/** Who is to play one side: a person, unless it has a `bot`. */
export interface Seat<P extends GridPosition<P> = AnyPosition> {
  /** Unless given: "Computer" for a bot, "You" for its opponent, and otherwise "Player 1" or "Player 2". */
  readonly name?: string;
  /** The computer plays this side: at a level, as 'mcts' or 'random', or by a function of your own. */
  readonly bot?: BotName | CustomBot<P> | null;
  /** The name of one of the game's pieces, such as "green". The opponent gets the other of that pair. */
  readonly piece?: string;
}

/** One side of a match. It never changes, so no later choice can change whose win a game was. */
export interface Participant {
  readonly side: Side;
  readonly name: string;
  /** The name, numbered if the opponent has it too. */
  readonly label: string;
  /** Null for a person, and 'custom' for a bot that was given as a function. */
  readonly bot: BotName | 'custom' | null;
  readonly piece: Piece;
}

export type Participants = Readonly<Record<Side, Participant>>;

export const SIDES = ['a', 'b'] as const;
export const YOU = 'You';
const MAX_NAME_LENGTH = 40;

export const otherSide = (side: Side): Side => (side === 'a' ? 'b' : 'a');

/** A name as it is kept: on one line, with single spaces, and with nothing that a terminal would obey. */
export function normalizeName(text: string): string {
  return text
    .replace(/\p{Cc}(?<!\s)(\[[\d;?]*[a-z])?|\p{Bidi_Control}/giu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Why a normalized name will not do, if it will not. */
export function nameError(name: string): string | undefined {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return 'A name cannot be blank.';
  if ([...name].length > MAX_NAME_LENGTH) return `A name can have at most ${MAX_NAME_LENGTH} characters.`;
  return undefined;
}

function checkName(value: unknown): string {
  if (typeof value !== 'string') {
    throw new GameError('invalid-options', `A name must be text, not ${describeValue(value)}.`);
  }
  const name = normalizeName(value);
  const error = nameError(name);
  if (error) throw new GameError('invalid-options', error);
  return name;
}

function choosePieces(game: GameDefinition, first: unknown, second: unknown): readonly [Piece, Piece] {
  const reversed = game.piecesFollowTurnOrder ? [] : game.pieces.map(([a, b]) => [b, a] as const);
  let pairs = [...game.pieces, ...reversed];
  for (const [index, name] of [first, second].entries()) {
    if (name === undefined) continue;
    const names = pairs.map((pair) => pair[index]!.name);
    checkChoice(`Player ${index + 1}'s piece`, name, names);
    pairs = pairs.filter((pair) => pair[index]!.name === name);
  }
  return pairs[0]!;
}

export function createParticipants(game: GameDefinition, given: unknown): Participants {
  if (!Array.isArray(given) || given.length !== 2) {
    throw new GameError('invalid-options', 'players must be a list of two seats.');
  }
  const seats = given.map((seat) => checkOptions(seat, ['name', 'bot', 'piece']));
  const pieces = choosePieces(game, seats[0]!.piece, seats[1]!.piece);
  const bots = seats.map(({ bot = null }) => {
    if (typeof bot === 'function') return 'custom';
    return bot === null ? null : checkBotName(bot);
  });
  const names = seats.map(({ name }, index) => {
    if (name !== undefined) return checkName(name);
    if (bots[index]) return 'Computer';
    return bots[1 - index] ? YOU : `Player ${index + 1}`;
  });
  const participant = (index: 0 | 1): Participant => ({
    side: SIDES[index],
    name: names[index]!,
    label: names[0] === names[1] ? `${names[index]} (${index + 1})` : names[index]!,
    bot: bots[index]!,
    piece: pieces[index],
  });
  return { a: participant(0), b: participant(1) };
}

/** Who is player 1 and who player 2 in a game, each with the pieces that they then have. */
export function takeSeats(
  { game, players, earlierGames }: { game: GameDefinition; players: Participants; earlierGames: Match },
  swap2: Opening | null,
): Readonly<Record<Player, Participant>> {
  const pair = game.pieces.find((each) => each.includes(players.a.piece))!;
  const seat = (player: Player) => {
    const participant = players[earlierGames.seats[swap2?.black === 'b' ? opponent(player) : player]];
    if (!game.piecesFollowTurnOrder && !swap2) return participant;
    return { ...participant, piece: pair[player - 1]! };
  };
  return { 1: seat(1), 2: seat(2) };
}
