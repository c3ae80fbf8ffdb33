import type { Dialogue } from '../dialogue';
import { askSetup, type MatchSetup } from '../match/setup';
import { askGame } from '../menu';
import { Conversation } from './conversation';
import { playMatch } from './play-match';

export const TETRIS_NEEDS_A_TERMINAL =
  'Tetris is played in real time, so it needs a terminal and has no line mode.';

function* askGameAndSetup(): Dialogue<MatchSetup | null> {
  const game = yield* askGame();
  if (game === 'tetris') throw new Error(TETRIS_NEEDS_A_TERMINAL);
  return game === 'quit' ? null : yield* askSetup(game, game.rules.create(game.presets), {});
}

/** The line mode, from the given questions or else from the menu. */
export async function playByLines(questions: Dialogue<MatchSetup | null> = askGameAndSetup()): Promise<void> {
  const talk = new Conversation();
  try {
    const setup = await talk.hold(questions);
    if (setup) await playMatch(setup, talk);
  } finally {
    talk.close();
  }
}
