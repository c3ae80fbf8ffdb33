import {
  legalMovesText,
  matchResultText,
  playerText,
  promptText,
  resultText,
  type SessionState,
  statusText,
  variationResultText,
} from '@gridgames/session';
import { alarm, cheer, keyHelp, paint, textField } from '../paint';
import type { Help } from '../screen';
import { BOARD_NOTES } from './navigation';

/** What the last key asked for, and a second press will confirm. */
export type Pending = 'resign' | 'leave' | null;

interface Entry {
  readonly text: string;
  readonly refusal: string | null;
  readonly pending: Pending;
  readonly spinner: string;
}

const EVENTS_SHOWN = 3;

const CONFIRMATIONS = {
  resign: 'Press ! again to resign, or any other key to play on.',
  leave: 'This game is not saved. Press Esc again to leave it, or any other key to stay.',
} as const;

export const MATCH_HELP: Help = {
  keys: {
    'Arrows, Enter': 'Aim and play; or type a move and press Enter; or click',
    Tab: "Hint: the engine's move",
    '=': 'Analysis on or off: a score for every move',
    '< >': "Undo and redo, the computer's reply included",
    '[ ] Home End': 'Step through the game; play a move to go on from there',
    '{ }': 'Look at the other lines that have been played',
    '^': 'Back to where the game stands',
    '!': 'Resign',
    '# @': 'Once it is over: review it; put it on an analysis board',
    '*': 'Try again, after the engine or a save has failed',
    Esc: 'Leave; the game is saved, and the menu offers to continue it',
  },
  notes: [...BOARD_NOTES, 'In the analysis, W5 wins in 5 moves, L5 loses in 5, = draws, and ~ is a guess.'],
};

function prompt(state: SessionState, { text, spinner }: Entry): [string, string] {
  const mover = playerText(state, state.actor);
  switch (state.status) {
    case 'thinking':
      return ['', `${statusText(state)} ${spinner} ${text}`];
    case 'waiting':
      if (state.swap2 && state.history.index < state.swap2.position.moves().length)
        return ['', 'The opening cannot be changed. ] steps forward.'];
      return [
        '',
        `${mover} is next. Enter plays on from here${state.canRedo ? ', and ] steps forward' : ''}.`,
      ];
    case 'to-move':
      return [
        state.game.showsLegalMoves ? paint.dim(legalMovesText(state)) : '',
        `${paint.bold(mover)}, ${promptText(state)}: ${textField(text)}`,
      ];
    case 'over': {
      const matchResult = matchResultText(state);
      const question = `${state.matchGoesOn ? `On to round ${state.match.gamesPlayed + 1}?` : 'Play again?'} ${text}`;
      return [
        paint.bold(variationResultText(state) ?? resultText(state)),
        matchResult ? `${paint.bold(cheer(matchResult))} ${question}` : question,
      ];
    }
  }
}

function mainKeys({ status, game, opening, matchGoesOn }: SessionState): Record<string, string> {
  if (status === 'over')
    return { '[ ]': 'step through', Enter: matchGoesOn ? 'go on' : 'play again', '#': 'review' };
  if (opening?.choices.length) return { Type: opening.choices.join(', ').replace('-', ' '), Enter: 'choose' };
  return { Arrows: `or type a ${game.moveKind}`, Enter: 'play', Tab: 'hint' };
}

function keys(state: SessionState): string {
  const main = Object.entries(mainKeys(state));
  // There is no room for one more.
  if (state.failures.length > 0) main[0] = ['*', 'try again'];
  return keyHelp({ ...Object.fromEntries(main), '<': 'undo', Esc: 'leave' });
}

export function matchFooter(state: SessionState, entry: Entry): string[] {
  const { refusal, pending } = entry;
  const news = state.events.slice(-EVENTS_SHOWN).map((event) => event.text);
  return [
    refusal ? paint.bold(alarm(refusal)) : news.join(' '),
    ...prompt(state, entry),
    pending ? paint.bold(CONFIRMATIONS[pending]) : keys(state),
  ];
}
