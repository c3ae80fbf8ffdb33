// Commands that add to the game.
import { checkChoice, GameError, type Player, type Swap2Choice } from '@gridgames/core';
import { addIncrement, swapSides } from '../clock';
import { sentence } from '../messages';
import { takeSeats } from '../players';
import { awaitsOpening, type History, mustPass, type SessionState } from '../state';
import { actorAt, type Opening, openingAt } from '../swap2';
import { addAid, revise, show, tell } from './steps';

/** Makes the game stand at this place. Until it has ended that is its main line; afterwards never, so the first result stands. */
function advance(state: SessionState, place: History): SessionState {
  if (state.isAnalysisBoard) return show({ ...state, review: null }, place, place);
  if (state.outcome) return show(state, place, place);
  const history = place.variations.length > 0 ? place.endMainLine() : place.promote();
  return show({ ...state, review: null }, history, history);
}

function addMove(state: SessionState, move: unknown): SessionState {
  const { position, history, seats } = state;
  const { label } = seats[state.actor];
  const next = advance(state, history.play(move));
  if (move === 'pass' && mustPass(position)) {
    return tell(next, 'pass', sentence(label, 'has no move, and passes', 'have no move, and pass'));
  }
  const name = position.formatMove(move);
  return tell(next, 'move', sentence(label, `plays ${name}`, `play ${name}`));
}

export function passIfStuck(state: SessionState): SessionState {
  let next = state;
  while (next.status !== 'over' && mustPass(next.position)) next = addMove(next, 'pass');
  return next;
}

/** Begins a change to the moves from the position on show, which takes back any that follow it. */
function playFromHere(state: SessionState): SessionState {
  const next = revise({ ...state, isStarted: true, isPaused: false });
  return state.position === state.final ? next : addAid(next, 'undo');
}

/** The move of whoever is to move, a person or the computer. */
export function move(state: SessionState, played: unknown): SessionState {
  const { clock, outcome, actor } = state;
  const timed = clock && !outcome ? { ...state, clock: addIncrement(clock, actor) } : state;
  return passIfStuck(addMove(playFromHere(timed), played));
}

/** The choice of whoever is to make one in a Swap2 opening. Whoever takes black is player 1 from then on. */
export function choose(state: SessionState, choice: Swap2Choice): SessionState {
  const { position, history, clock } = state;
  if (!state.opening) throw new GameError('forbidden', 'There is no colour to choose.');
  const swap2 = openingAt(state.swap2!, position)!.choose(choice);
  const { label } = state.seats[state.actor];
  const seats = takeSeats(state, swap2);
  const timed = clock && swap2.black === 'b' ? swapSides(clock) : clock;
  const next = advance({ ...playFromHere(state), swap2, seats, clock: timed }, history);
  if (choice === 'two-more')
    return tell(next, 'choice', sentence(label, 'places two more stones', 'place two more stones'));
  return tell(next, 'choice', sentence(label, `takes ${choice}`, `take ${choice}`));
}

/** A bot's whole turn of a Swap2 opening, which has left it as `after`. */
export function takeOpeningTurn(state: SessionState, after: Opening): SessionState {
  const chosen = state.opening!.choices.length > 0 ? choose(state, after.chosen.at(-1)!) : state;
  return after.position.moves().slice(state.history.index).reduce(move, chosen);
}

/** Begins the game with these moves, which nobody chose: they take no time, and an untouched board is still not stored. */
export function playEvenOpening(state: SessionState, moves: readonly unknown[]): SessionState {
  const history = moves.reduce<History>((before, played) => before.play(played), state.history);
  const next = show(revise(state), history, history);
  return passIfStuck(
    tell({ ...next, events: [] }, 'start', `The opening is ${history.current.toNotation()}.`),
  );
}

/** Refuses what a person may not do now, and begins their turn. */
export function asPerson(state: SessionState, player?: Player): SessionState {
  const { status, seats, actor, position, swap2 } = state;
  if (status === 'over') throw new GameError('game-over', 'The game is over.');
  const isOtherPlayer = player !== undefined && checkChoice('The player', player, [1, 2]) !== actor;
  if (!actorAt(swap2, position)) throw new GameError('forbidden', 'The opening cannot be changed.');
  if (seats[actor].bot || isOtherPlayer || awaitsOpening(state))
    throw new GameError('not-your-turn', 'It is not your turn.');
  return { ...state, events: [] };
}

export function play(state: SessionState, played: unknown, player?: Player): SessionState {
  const turn = asPerson(state, player);
  if (state.opening?.stonesToPlace === 0) throw new GameError('forbidden', 'Choose a colour first.');
  return move(turn, played);
}

export function playOn(state: SessionState): SessionState {
  if (state.status !== 'waiting' || !actorAt(state.swap2, state.position)) return state;
  const { history } = state;
  const next = advance(playFromHere({ ...state, events: [] }), history);
  return passIfStuck(tell(next, 'navigation', `Playing on from move ${history.index + 1}.`));
}
