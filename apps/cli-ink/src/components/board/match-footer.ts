import type { MatchFlow, Notice } from '../../match/flow';
import {
  legalMovesText,
  matchResultText,
  playerName,
  recordingOfFlow,
  resultText,
} from '../../match/wording';
import { alarm, cheer, keyHelp, paint, textField } from '../paint';
import type { Help } from '../screen';

/** What the last key asked for, and a second press will confirm. */
export type Pending = 'resign' | 'leave' | null;

interface Entry {
  readonly text: string;
  readonly notices: readonly Notice[];
  readonly pending: Pending;
  readonly spinner: string;
}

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
    '!': 'Resign',
    '#': 'Review the game, once it is over',
    Esc: 'Leave; the game is saved, and the menu offers to continue it',
  },
  notes: [
    '[ ] is the cursor, ( ) the last move, * * the winning line, + a legal square.',
    'In the analysis, W5 wins in 5 moves, L5 loses in 5, = draws, and ~ is a guess.',
  ],
};

function inGame(flow: MatchFlow, { text, spinner }: Entry): string[] {
  const { game } = flow.setup;
  const mover = playerName(flow, flow.position.turn);
  const keys = keyHelp({
    Arrows: `or type a ${game.moveKind}`,
    Enter: 'play',
    Tab: 'hint',
    '<': 'undo',
    Esc: 'leave',
  });
  if (flow.isComputerThinking) return ['', `${mover} is thinking ${spinner} ${text}`, keys];
  if (flow.isComputersTurn || flow.position.canPlay('pass'))
    return ['', `${mover} is next. Enter plays on from here, and ] steps forward.`, keys];
  return [
    game.showsLegalMoves ? paint.dim(legalMovesText(flow)) : '',
    `${paint.bold(mover)}, your move: ${textField(text)}`,
    keys,
  ];
}

function afterGame(flow: MatchFlow, { text }: Entry): string[] {
  const matchResult = matchResultText(flow);
  const question = `${flow.isMidMatch ? `On to round ${flow.match.gamesPlayed + 1}?` : 'Play again?'} ${text}`;
  return [
    paint.bold(resultText(recordingOfFlow(flow))),
    matchResult ? `${paint.bold(cheer(matchResult))} ${question}` : question,
    keyHelp({
      Enter: flow.isMidMatch ? 'go on' : 'play again',
      '#': 'review',
      '[ ]': 'step through',
      '<': 'undo',
      Esc: 'leave',
    }),
  ];
}

export function matchFooter(flow: MatchFlow, entry: Entry): string[] {
  const told = entry.notices
    .map(({ kind, text }) => (kind === 'refusal' ? paint.bold(alarm(text)) : text))
    .join(' ');
  const lines = [told, ...(flow.isOver ? afterGame : inGame)(flow, entry)];
  return entry.pending ? lines.with(-1, paint.bold(CONFIRMATIONS[entry.pending])) : lines;
}
