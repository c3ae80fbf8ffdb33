import type { AnyPosition, GameDefinition } from '@gridgames/core';
import {
  BOTS,
  type BotName,
  DEFAULT_BOT,
  nameError,
  normalizeName,
  type TimeControl,
} from '@gridgames/session';
import type { GameStart } from '../storage/sessions';
import { choose, type Dialogue } from './dialogue';

/** What the command line may settle before anything is asked. */
export interface MatchFlags {
  readonly players?: readonly string[];
  readonly bot?: BotName;
  readonly color?: string;
  readonly second?: boolean;
  readonly wins?: number;
  readonly clock?: TimeControl;
  readonly swap2?: boolean;
  readonly botDelay?: number;
  readonly seed?: string;
}

const DEFAULT_BOT_DELAY_MS = 500;
/** A random move comes at once, and where moves turn pieces over it takes a while to see what the one before it did. */
const RANDOM_FLIPS_DELAY_MS = 2000;

const PERSON = { value: 'person', label: 'Person', about: 'Two people take turns at this keyboard' } as const;

function* askName(prompt: string): Dialogue<string> {
  for (let warning: string | undefined; ; ) {
    const name = normalizeName(yield { prompt, warning });
    warning = nameError(name);
    if (!warning) return name;
  }
}

function* askBot({ players, bot }: MatchFlags): Dialogue<BotName | null> {
  if (bot) return bot;
  if (players) return players.length === 1 ? DEFAULT_BOT : null;
  const answer = yield* choose('Who is your opponent?', [PERSON, ...BOTS]);
  return answer === 'person' ? null : answer;
}

function* askPiece(
  { pieces }: GameDefinition,
  flags: MatchFlags,
  name: string,
): Dialogue<string | undefined> {
  if (pieces.length === 1 || flags.players || flags.color) return flags.color;
  const choices = pieces.flat().map((piece) => ({ value: piece.name, label: piece.name }));
  return yield* choose(`${name}, which colour will you play?`, choices);
}

function* askSwap2(
  game: GameDefinition,
  { swap2, players, bot }: MatchFlags,
  from?: AnyPosition,
): Dialogue<boolean> {
  if (swap2 || !game.offersSwap2 || players || bot || from?.moves().length) return swap2 ?? false;
  const answer = yield* choose('Which opening?', [
    { value: 'free', label: 'Free', about: 'Whoever starts has the better chances' },
    { value: 'swap2', label: 'Swap2', about: 'One places three stones, and the other picks a colour' },
  ]);
  return answer === 'swap2';
}

/** Asks whatever the flags leave open. With `players`, that is nothing. */
export function* askSetup(
  game: GameDefinition,
  flags: MatchFlags = {},
  from?: AnyPosition,
): Dialogue<GameStart> {
  const bot = yield* askBot(flags);
  const name =
    flags.players?.[0] ?? (yield* askName(bot ? 'What is your name?' : "What is the first player's name?"));
  const second = bot
    ? { bot }
    : { name: flags.players?.[1] ?? (yield* askName("What is the second player's name?")) };
  const first = { name, piece: yield* askPiece(game, flags, name) };
  const defaultDelayMs = bot === 'random' && game.tally ? RANDOM_FLIPS_DELAY_MS : DEFAULT_BOT_DELAY_MS;
  const setup = {
    players: flags.second ? ([second, first] as const) : ([first, second] as const),
    from,
    winsNeeded: flags.wins,
    clock: flags.clock,
    swap2: yield* askSwap2(game, flags, from),
    botDelayMs: flags.botDelay ?? defaultDelayMs,
    seed: flags.seed,
  };
  return { kind: 'new', game, setup };
}
