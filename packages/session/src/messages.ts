// What every app says about a game, so that they all say the same.
import {
  type AnyPosition,
  type GameDefinition,
  opponent,
  type Piece,
  type Player,
  type Side,
} from '@gridgames/core';
import { botText } from './bots';
import { otherSide, type Participant, YOU } from './players';
import { awaitsOpening, type Ending, type Failure, outcomeOf, type SessionState } from './state';

/** What to say when a command returns false. */
export const REFUSALS = {
  undo: 'There is no move to take back.',
  redo: 'There is no move to redo.',
  resign: 'This game has ended already.',
  promote: 'This is the main line already.',
  deleteMove: 'There is no move to delete.',
  switchLine: 'This game has no variations.',
} as const;

const FAILURES = {
  bot: 'The computer could not move',
  hint: 'The engine could not give a hint',
  analysis: 'The analysis stopped',
  review: 'The review stopped',
  store: 'Cannot save this game',
} as const;

const AID_NAMES = { hint: 'hints', analysis: 'analysis', undo: 'undo' } as const;

const ENDINGS = { resignation: ', by resignation', time: ', on time' } as const;

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(subject: string, ofAnother: string, ofYou: string): string {
  return `${subject} ${subject === YOU ? ofYou : ofAnother}.`;
}

/** The message of whatever was thrown, without its full stop. */
export function reasonOf(cause: unknown): string {
  return String((cause as Partial<Error> | null)?.message ?? cause).replace(/\.$/, '');
}

export function failureText(task: Failure['task'], cause: unknown): string {
  return `${FAILURES[task]} (${reasonOf(cause)}).`;
}

/** "Connect Four: get 4 in a row. Round 2, first to 3.", and the opening's name where it has one. */
export function headlineText({ game, position, winsNeeded, earlierGames }: SessionState): string {
  const match = winsNeeded ? ` Round ${earlierGames.gamesPlayed + 1}, first to ${winsNeeded}.` : '';
  const opening = game.openingName?.(position);
  return `${game.title}: ${game.goal(position)}.${match}${opening ? ` ${opening}.` : ''}`;
}

/** "Ann (red)"; in a Swap2 opening, where nobody has a colour yet, only "Ann". */
export function playerText({ seats, opening }: SessionState, player: Player): string {
  return opening ? seats[player].label : `${seats[player].name} (${seats[player].piece.name})`;
}

/** What the person who is to act should do: "your move"; in a Swap2 opening, "place a black stone" and the like. */
export function promptText({ opening, position }: SessionState): string {
  if (!opening) return 'your move';
  if (opening.stonesToPlace > 0) return `place a ${position.turn === 1 ? 'black' : 'white'} stone`;
  return opening.choices.includes('two-more')
    ? 'choose black, white or two more stones'
    : 'choose black or white';
}

/** A person's label, or a bot's name with its level: "Computer (hard)". */
export function participantText({ name, label, bot }: Participant): string {
  return bot ? `${name} (${botText(bot)})` : label;
}

/** "Legal moves: d3 c4 f5 e6". */
export function legalMovesText({ position }: SessionState): string {
  const names = position.legalMoves().map((move) => position.formatMove(move));
  return `Legal moves: ${names.join(' ')}`;
}

/** A few words on the position on show: "Your move", "Ann (red) to move", "Computer is thinking", "You win!". */
export function statusText(state: SessionState): string {
  const { status, position, history, seats } = state;
  const { label } = seats[state.actor];
  switch (status) {
    case 'to-move':
      if (state.opening) return `${label === YOU ? 'Your turn' : label}: ${promptText(state)}`;
      return label === YOU ? 'Your move' : `${playerText(state, state.actor)} to move`;
    case 'thinking':
      return awaitsOpening(state) ? 'Choosing an even opening' : `${label} is thinking`;
    case 'waiting':
      if (!state.isLive) return `Move ${history.index} of ${history.moves.length}`;
      return state.isPaused ? 'Paused' : `${playerText(state, state.actor)} is next`;
    case 'over': {
      const isVariation = position !== state.final;
      const outcome = isVariation ? outcomeOf(position, state.variationEnding)! : state.outcome!;
      const where = isVariation ? ' in this variation' : '';
      if (outcome.kind === 'draw') return `Draw${where}`;
      const winner = seats[outcome.winner].label;
      return winner === YOU ? `You win${where || '!'}` : `${winner} wins${where}`;
    }
  }
}

/** The disc totals, or the line that decided the game. */
function evidence(game: GameDefinition, position: AnyPosition, winner: Player): string {
  const tally = game.tally?.(position);
  if (tally) return ` ${tally[winner]}-${tally[opponent(winner)]}`;
  const names = position.winningCells().map(({ row, col }) => position.formatMove(position.moveAt(row, col)));
  if (names.length === 0) return '';
  if (game.moveKind === 'square') return `; the line is ${names.join(' ')}`;
  const columns = [...new Set(names)].sort((a, b) => Number(a) - Number(b));
  return `; the line is in column${columns.length > 1 ? 's' : ''} ${columns.join(' ')}`;
}

/** How a game ended: "Ann wins as X; the line is a1 a2 a3." It takes a state, or the same four fields from a file. */
export function resultText(played: {
  readonly game: GameDefinition;
  readonly final: AnyPosition;
  readonly ending: Ending | null;
  readonly seats: Readonly<Record<Player, { readonly name: string; readonly piece: Piece }>>;
}): string {
  const { game, final, ending, seats } = played;
  const outcome = outcomeOf(final, ending);
  if (!outcome) return 'The game stops here, unfinished.';
  if (outcome.kind === 'draw') return `Draw${evidence(game, final, 1)}.`;
  const { name, piece } = seats[outcome.winner];
  const how = `as ${piece.name}${ending ? ENDINGS[ending.kind] : evidence(game, final, outcome.winner)}`;
  return sentence(name, `wins ${how}`, `win ${how}`);
}

/** How the variation on show ends, if its end is on show. */
export function variationResultText(state: SessionState): string | null {
  const { status, position, final, variationEnding } = state;
  if (status !== 'over' || position === final) return null;
  return `In this variation: ${resultText({ ...state, final: position, ending: variationEnding })}`;
}

/** One side's score in the match: "2 won, 1 lost, 0 drawn". */
export function matchScoreText({ match: { score } }: SessionState, side: Side): string {
  return `${score[side]} won, ${score[otherSide(side)]} lost, ${score.draws} drawn`;
}

/** "Ann wins the match 2-1."; null until a match is decided. */
export function matchResultText({ players, match: { result, score } }: SessionState): string | null {
  if (result !== 'a' && result !== 'b') return null;
  const { name, label } = players[result];
  const how = `the match ${score[result]}-${score[otherSide(result)]}${label === name ? '' : `, as ${label}`}`;
  return sentence(name, `wins ${how}`, `win ${how}`);
}

/** A game in a few words, for a list: "Ann v Computer (hard): game 2, move 5". */
export function summaryText({
  players,
  seats,
  outcome,
  live,
  earlierGames,
  isVariation,
  isAnalysisBoard,
  aids,
}: SessionState): string {
  if (isAnalysisBoard) return `Analysis board: ${live.mainLine().index} moves`;
  let standing = `move ${live.index + 1}`;
  if (outcome) standing = outcome.kind === 'win' ? `${seats[outcome.winner].label} won` : 'drawn';
  const round = earlierGames.gamesPlayed > 0 ? `game ${earlierGames.gamesPlayed + 1}, ` : '';
  const help = outcome && aids.length > 0 ? `, with ${aids.map((aid) => AID_NAMES[aid]).join(' and ')}` : '';
  const pairing = `${participantText(players.a)} v ${participantText(players.b)}`;
  return `${pairing}: ${round}${standing}${help}${isVariation ? ' (a variation)' : ''}`;
}
