import { type Coord, opponent, type Tokens } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import type { BoardPosition } from '../../src/board-games';
import { capitalise } from '../controls';
import type { BoardGameState } from './use-board-game';

/** Whether a move is a whole column rather than a cell. */
export const playsColumns = (position: BoardPosition) => position.moveAt(0, 0) === position.moveAt(1, 0);

function nameMove(position: BoardPosition, move: unknown): string {
  return `${playsColumns(position) ? 'column ' : ''}${position.formatMove(move)}`;
}

export function nameCell(position: BoardPosition, { row, col }: Coord): string {
  const move = nameMove(position, position.moveAt(row, col));
  return playsColumns(position) ? `${move}, row ${position.grid.rows - row}` : move;
}

export function headline(state: BoardGameState, tokens: Tokens): string {
  const { position, history, rival, side, canMove, isThinking } = state;
  const { outcome } = position;
  if (outcome?.kind === 'draw') return 'A draw';
  if (outcome && rival === 'friend') return `${capitalise(tokens[outcome.winner].name)} wins`;
  if (outcome) return outcome.winner === side ? 'You win!' : 'The computer wins';
  if (isThinking) return 'Thinking…';
  if (!canMove) return history.canRedo ? `Move ${history.index} of ${history.moves.length}` : 'Stopped';
  return rival === 'friend' ? `${capitalise(tokens[position.turn].name)} to move` : 'Your move';
}

export function detail(state: BoardGameState, tokens: Tokens): string {
  if (state.failure) return `The engine could not run: ${state.failure}`;
  if (state.refusal) return state.refusal;
  if (state.isHintWanted) return 'Looking for a hint…';
  if (state.hint) return describeHint(state.position, state.hint);
  return describeLastMove(state.position, tokens);
}

function describeHint(position: BoardPosition, { move, result }: Evaluation<unknown>): string {
  const prospects = { win: 'It wins', draw: 'It draws', loss: 'Every move loses' };
  return `Try ${nameMove(position, move)}.${result ? ` ${prospects[result]} with best play.` : ''}`;
}

function describeLastMove(position: BoardPosition, tokens: Tokens): string {
  const { lastPlaced, grid } = position;
  if (!lastPlaced) return `${capitalise(tokens[position.turn].name)} moves first.`;
  const mover = grid.at(lastPlaced.row, lastPlaced.col)!;
  const move = nameMove(position, position.moveAt(lastPlaced.row, lastPlaced.col));
  const played = `${capitalise(tokens[mover].name)} played ${move}.`;
  if (position.moves().at(-1) !== 'pass') return played;
  return `${played} ${capitalise(tokens[opponent(mover)].name)} has no move, and passes.`;
}
