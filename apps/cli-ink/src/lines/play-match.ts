import type { AnyPosition } from '../games/board-game';
import { MatchFlow } from '../match/flow';
import type { MatchSetup } from '../match/setup';
import {
  headline,
  legalMovesText,
  matchResultText,
  playerName,
  recordText,
  resultText,
} from '../match/wording';
import type { Conversation } from './conversation';

function board(flow: MatchFlow, position: AnyPosition): string[] {
  const { game } = flow.setup;
  const tally = game.tally?.(position);
  const counts = ([1, 2] as const).map(
    (player) => `${flow.look(player).name} (${flow.look(player).symbol}) ${tally?.[player]}`,
  );
  return [
    game.diagram(position, { 1: flow.look(1), 2: flow.look(2) }),
    ...(tally ? [`Discs: ${counts.join(', ')}`] : []),
  ];
}

function instructions({ setup, position }: MatchFlow): string {
  const { rows, cols } = position.grid;
  const [first, last] = [position.moveAt(0, 0), position.moveAt(rows - 1, cols - 1)].map((move) =>
    position.formatMove(move),
  );
  return `Type a ${setup.game.aim} from ${first} to ${last}, or hint, undo, help or quit.`;
}

/** Whether the game was played to its end. */
async function playGame(flow: MatchFlow, talk: Conversation): Promise<boolean> {
  for (;;) {
    await flow.idle;
    if (flow.position.outcome) return true;
    if (flow.setup.game.showsLegalMoves) talk.say(legalMovesText(flow));
    const answer = await talk.ask(`${playerName(flow, flow.position.turn)}, your move:`);
    const word = answer?.trim().toLowerCase() ?? 'quit';
    if (word === 'quit' || word === 'exit') return false;
    if (word === 'undo') flow.undo();
    else if (word === 'hint') flow.requestHint();
    else if (word === 'help' || word === '?') talk.say(instructions(flow));
    else if (word) flow.submit(answer!);
  }
}

async function stepThrough(flow: MatchFlow, talk: Conversation): Promise<void> {
  const { moves } = flow.history;
  for (let shown = flow.history.goTo(0); shown.canRedo; ) {
    const move = `${playerName(flow, shown.current.turn)}, ${shown.current.formatMove(moves[shown.index])}`;
    shown = shown.redo();
    talk.say('', `Move ${shown.index} of ${moves.length}: ${move}`, ...board(flow, shown.current));
    if (shown.canRedo && (await talk.ask('Press Enter for the next move, or type stop:'))?.trim() !== '')
      return;
  }
}

async function wantsAnother(flow: MatchFlow, talk: Conversation): Promise<boolean> {
  for (;;) {
    const word = (await talk.ask('Play again? (yes, no or replay)'))?.trim().toLowerCase() ?? 'no';
    if (/^y(es)?$/.test(word)) return true;
    if (/^(no?|q(uit)?|exit)$/.test(word)) return false;
    if (/^r(eplay)?$/.test(word)) await stepThrough(flow, talk);
  }
}

/** Plays games line by line, until the players have had enough or the input ends. */
export async function playMatch(setup: MatchSetup, talk: Conversation): Promise<void> {
  const flow: MatchFlow = new MatchFlow(
    { ...setup, botDelayMs: talk.isPiped ? 0 : setup.botDelayMs },
    ({ kind, text }) => {
      if (kind === 'position' && !flow.history.canUndo) talk.say('', headline(flow), instructions(flow));
      talk.say(text, ...(kind === 'position' ? board(flow, flow.position) : []));
    },
  );
  talk.onLine(() => flow.skipPause());

  for (flow.begin(); await playGame(flow, talk); flow.nextGame()) {
    const matchResult = matchResultText(flow);
    talk.say(resultText(flow));
    for (const side of ['a', 'b'] as const)
      talk.say(`${setup.entrants[side].label}: ${recordText(flow, side)}`);
    if (matchResult) talk.say(matchResult);
    const isMidMatch = setup.winsNeeded && !matchResult;
    if (!isMidMatch && !(await wantsAnother(flow, talk))) return;
  }
}
