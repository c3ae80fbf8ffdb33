import { MatchFlow, type Notice } from '../match/flow';
import type { MatchSetup } from '../match/setup';
import {
  headline,
  legalMovesText,
  matchResultText,
  playerName,
  recordingOfFlow,
  recordText,
  resultText,
} from '../match/wording';
import type { Origin } from '../storage/game-file';
import { MatchKeeper } from '../storage/match-record';
import { printable } from '../text';
import { boardLines, stepsOf } from './boards';
import type { Conversation } from './conversation';

function instructions({ setup, position }: MatchFlow): string {
  const { rows, cols } = position.grid;
  const [first, last] = [position.moveAt(0, 0), position.moveAt(rows - 1, cols - 1)].map((move) =>
    position.formatMove(move),
  );
  return `Type a ${setup.game.moveKind} from ${first} to ${last}, or hint, undo, redo, resign, help or quit.`;
}

/** Whether the game was played to its end. */
async function playGame(flow: MatchFlow, talk: Conversation): Promise<boolean> {
  // A game that was left while looking back may stand where no person has a move to make.
  if (flow.history.canRedo && (flow.isComputersTurn || flow.position.canPlay('pass'))) flow.redo();
  for (;;) {
    await flow.idle;
    if (flow.isOver) return true;
    if (flow.setup.game.showsLegalMoves) talk.say(legalMovesText(flow));
    const answer = await talk.ask(`${playerName(flow, flow.position.turn)}, your move:`);
    const word = answer?.trim().toLowerCase() ?? 'quit';
    if (word === 'quit' || word === 'exit') return false;
    if (word === 'undo' || word === 'redo' || word === 'resign') flow[word]();
    else if (word === 'hint') flow.requestHint();
    else if (word === 'help' || word === '?') talk.say(instructions(flow));
    else if (word) flow.submit(answer!);
  }
}

async function stepThrough(flow: MatchFlow, talk: Conversation): Promise<void> {
  for (const [index, lines] of [...stepsOf(recordingOfFlow(flow))].entries()) {
    if (index > 0 && (await talk.ask('Press Enter for the next move, or type stop:'))?.trim() !== '') return;
    talk.say(...lines);
  }
}

async function wantsAnother(flow: MatchFlow, talk: Conversation): Promise<boolean> {
  for (;;) {
    const word = (await talk.ask('Play again? (yes, no or replay)'))?.trim().toLowerCase() ?? 'no';
    if (/^y(es)?$/.test(word)) return true;
    if (/^(no?|q(uit)?|exit)$/.test(word)) return false;
    if (/^r(eplay)?$/.test(word)) await stepThrough(flow, talk);
    else if (word) talk.say('The game is over.');
  }
}

/** Plays games line by line, until the players have had enough or the input ends. */
export async function playMatch(setup: MatchSetup, talk: Conversation, origin?: Origin): Promise<void> {
  const keeper = new MatchKeeper(setup.game.id, origin);
  let isNewGame = true;
  let reportedFault: string | null = null;
  const tell = ({ kind, text }: Notice) => {
    if (isNewGame) talk.say('', headline(flow), instructions(flow));
    isNewGame = false;
    talk.say(text, ...(kind === 'position' ? boardLines(recordingOfFlow(flow), flow.position) : []));
    if (keeper.fault && keeper.fault !== reportedFault) console.error(printable(keeper.fault));
    reportedFault = keeper.fault;
  };
  const flow: MatchFlow = new MatchFlow(setup, keeper, tell, talk.isPiped ? 0 : setup.botDelayMs);
  talk.onLine(() => flow.skipPause());

  for (flow.begin(); await playGame(flow, talk); flow.nextGame()) {
    const matchResult = matchResultText(flow);
    talk.say(resultText(recordingOfFlow(flow)));
    for (const side of ['a', 'b'] as const)
      talk.say(`${setup.entrants[side].label}: ${recordText(flow, side)}`);
    if (matchResult) talk.say(matchResult);
    if (!flow.isMidMatch && !(await wantsAnother(flow, talk))) return;
    isNewGame = true;
  }
}
