import { isGameError } from '@gridgames/core';
import {
  clockText,
  explainReview,
  headlineText,
  legalMovesText,
  matchResultText,
  matchScoreText,
  playerText,
  promptText,
  REFUSALS,
  resultText,
  type Session,
  type SessionState,
} from '@gridgames/session';
import { playTyped } from '../menus/typed-turn';
import { failureLine, type GameStart, openSession } from '../storage/sessions';
import { lessons } from '../text/review';
import { boardLines, describeOnRequest, stepsOf } from './boards';
import type { Conversation } from './conversation';

function instructions({ game, position }: SessionState): string {
  const { rows, cols } = position.grid;
  const [first, last] = [position.moveAt(0, 0), position.moveAt(rows - 1, cols - 1)].map((move) =>
    position.formatMove(move),
  );
  return `Type a ${game.moveKind} from ${first} to ${last}, or hint, undo, redo, resign, help or quit.`;
}

const MORE_HELP = [
  'board shows the board, and row or column with its name reads one out.',
  'brief announces only the moves, and verbose shows the board after each again.',
  'Once a game is over, review explains its mistakes.',
];

/** Says each event once, as it happens, and each failure once for as long as it lasts. */
function narrate(session: Session, talk: Conversation): void {
  let last: SessionState | undefined;
  function tell(): void {
    const { state } = session;
    const before = last;
    last = state;
    if (state.id !== before?.id) talk.say('', headlineText(state), instructions(state));
    for (const event of state.events.filter((each) => !before?.events.includes(each)))
      talk.say(
        event.text,
        ...(talk.isBrief || event.kind === 'hint' || event.kind === 'choice'
          ? []
          : boardLines(state, event.position)),
      );
    for (const failure of state.failures)
      if (!before?.failures.some(({ message }) => message === failure.message))
        console.error(failureLine(failure));
    // A flag can fall while a move is being asked for.
    if (state.outcome && !before?.outcome) talk.withdrawQuestion();
    if (talk.isPiped) session.skipPause();
  }
  session.subscribe(tell);
  tell();
}

function askForMove(session: Session, talk: Conversation): Promise<string | null> {
  const { state } = session;
  const { game, position, seats } = state;
  if (state.status === 'waiting') return talk.ask('Type retry, undo or quit:');
  const forbidden = game.forbiddenMoves?.(position).map((move) => position.formatMove(move)) ?? [];
  const times = ([1, 2] as const).map(
    (player) => `${seats[player].label} ${clockText(session.timeLeftMs(player))}`,
  );
  if (state.clock) talk.say(`Time left: ${times.join(', ')}`);
  if (game.showsLegalMoves) talk.say(legalMovesText(state));
  if (forbidden.length > 0) talk.say(`Forbidden: ${forbidden.join(' ')}`);
  return talk.ask(`${playerText(state, state.actor)}, ${promptText(state)}:`);
}

function obey(session: Session, talk: Conversation, answer: string): void {
  const word = answer.trim().toLowerCase();
  try {
    const description = describeOnRequest(session.state, session.state.position, word);
    if (description) talk.say(...description);
    else if (word === 'brief' || word === 'verbose') talk.isBrief = word === 'brief';
    else if (word === 'review') talk.say('A game can be reviewed once it is over.');
    else if (word === 'undo' || word === 'redo' || word === 'resign') {
      if (!session[word]()) talk.say(REFUSALS[word]);
    } else if (word === 'hint') session.hint();
    else if (word === 'retry') session.retry();
    else if (word === 'help' || word === '?') talk.say(instructions(session.state), ...MORE_HELP);
    else if (word) playTyped(session, answer);
  } catch (error) {
    if (!isGameError(error)) throw error;
    talk.say(error.message);
  }
}

/** Whether the game was played to its end. */
async function playGame(session: Session, talk: Conversation): Promise<boolean> {
  // A stored game may have been left looking back, which there are no words for here.
  session.returnToGame();
  for (;;) {
    await session.idle();
    if (session.state.status === 'over') return true;
    if (session.state.failures.length === 0 && session.playOn()) continue;
    const answer = await askForMove(session, talk);
    if (answer === null || /^\s*(quit|exit)\s*$/i.test(answer)) return false;
    obey(session, talk, answer);
  }
}

async function stepThrough(state: SessionState, talk: Conversation): Promise<void> {
  for (const [index, lines] of [...stepsOf(state)].entries()) {
    if (index > 0 && (await talk.ask('Press Enter for the next move, or type stop:'))?.trim() !== '') return;
    talk.say(...(talk.isBrief ? lines.slice(1, 2) : lines));
  }
}

async function review(session: Session, talk: Conversation): Promise<void> {
  if (!session.review()) return talk.say('This game has no engine to review it.');
  talk.say('Reviewing...');
  await session.idle();
  const explained = explainReview(session.state);
  if (explained.isComplete) talk.say(...explained.summary, ...lessons(explained));
  session.review(false);
}

async function wantsAnother(session: Session, talk: Conversation): Promise<boolean> {
  for (;;) {
    const word = (await talk.ask('Play again? (yes, no, replay or review)'))?.trim().toLowerCase() ?? 'no';
    if (/^y(es)?$/.test(word)) return true;
    if (/^(no?|q(uit)?|exit)$/.test(word)) return false;
    if (/^r(eplay)?$/.test(word)) await stepThrough(session.state, talk);
    else if (word === 'review') await review(session, talk);
    else if (/^(board|row|col|brief|verbose)/.test(word)) obey(session, talk, word);
    else if (word) talk.say('The game is over.');
  }
}

/** Plays games line by line, until the players have had enough or the input ends. */
export async function playMatch(start: GameStart, talk: Conversation): Promise<void> {
  const session = openSession(start);
  narrate(session, talk);
  talk.onLine(session.skipPause);
  try {
    for (; await playGame(session, talk); session.nextGame()) {
      const { state } = session;
      const matchResult = matchResultText(state);
      talk.say(resultText(state));
      for (const { side, label } of Object.values(state.players))
        talk.say(`${label}: ${matchScoreText(state, side)}`);
      if (matchResult) talk.say(matchResult);
      if (!state.matchGoesOn && !(await wantsAnother(session, talk))) return;
    }
    if (session.state.failures.some(({ task }) => task === 'bot')) process.exitCode = 1;
  } finally {
    session.dispose();
  }
}
