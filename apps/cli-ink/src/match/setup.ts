import type { Side } from '@gridgames/core';
import { choose, type Dialogue } from '../dialogue';
import type { AnyPosition, BoardGame, Look } from '../games/board-game';
import { printable } from '../text';
import { type BotName, botsOf, usualBot } from './opponents';

/** What the command line may settle before anything is asked. */
export interface MatchFlags {
  readonly players?: readonly string[];
  readonly bot?: BotName;
  readonly color?: string;
  readonly second?: boolean;
  readonly wins?: number;
  readonly botDelay?: number;
  readonly seed?: string;
}

export interface Entrant {
  readonly name: string;
  /** The name, numbered if the other entrant has it too. */
  readonly label: string;
  /** Their look in the first game. */
  readonly look: Look;
  readonly bot: BotName | null;
}

export interface MatchSetup {
  readonly game: BoardGame;
  /** Where the first game stands. The later ones begin at its start. */
  readonly position: AnyPosition;
  /** Side a moves first in the first game. */
  readonly entrants: Readonly<Record<Side, Entrant>>;
  /** Null for lone games, which go on for as long as the players like. */
  readonly winsNeeded: number | null;
  readonly botDelayMs: number;
  readonly seed: string;
}

const LONGEST_NAME = 40;
const USUAL_BOT_DELAY_MS = 500;

export function tidyName(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

/** Why a tidied name will not do, if it will not. */
export function nameFault(name: string): string | undefined {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return 'A name cannot be blank.';
  return [...name].length > LONGEST_NAME ? `A name can have at most ${LONGEST_NAME} characters.` : undefined;
}

function* askName(prompt: string): Dialogue<string> {
  for (let complaint: string | undefined; ; ) {
    const name = tidyName(yield { prompt, complaint });
    complaint = nameFault(name);
    if (!complaint) return name;
  }
}

function* askBot(game: BoardGame, { players, bot }: MatchFlags): Dialogue<BotName | null> {
  if (bot) return bot;
  if (players) return players.length === 1 ? usualBot(game) : null;
  const person = {
    value: 'person',
    label: 'Person',
    about: 'Two people take turns at this keyboard',
  } as const;
  const answer = yield* choose<BotName | 'person'>('Who is your opponent?', [person, ...botsOf(game)]);
  return answer === 'person' ? null : answer;
}

/** The looks of the player who was named first, and of the other. */
function* askLooks({ looks }: BoardGame, flags: MatchFlags, name: string): Dialogue<readonly [Look, Look]> {
  const choices = looks.flat().map((look) => ({ value: look.name, label: look.name }));
  const mustAsk = looks.length > 1 && !flags.players && !flags.color;
  const color = mustAsk ? yield* choose(`${name}, which colour will you play?`, choices) : flags.color;
  const [starter, other] = looks.find((pair) => pair.some((look) => look.name === color)) ?? looks[0]!;
  return (color ? color === other.name : flags.second) ? [other, starter] : [starter, other];
}

/** Asks whatever the flags leave open. With `players`, that is nothing. */
export function* askSetup(game: BoardGame, position: AnyPosition, flags: MatchFlags): Dialogue<MatchSetup> {
  const bot = yield* askBot(game, flags);
  const firstName =
    flags.players?.[0] ?? (yield* askName(bot ? 'What is your name?' : "What is the first player's name?"));
  const secondName = bot
    ? 'Computer'
    : (flags.players?.[1] ?? (yield* askName("What is the second player's name?")));
  const [firstLook, secondLook] = yield* askLooks(game, flags, firstName);

  const label = (name: string, number: number) => (firstName === secondName ? `${name} (${number})` : name);
  const first = { name: firstName, label: label(firstName, 1), look: firstLook, bot: null };
  const second = { name: secondName, label: label(secondName, 2), look: secondLook, bot };
  return {
    game,
    position,
    entrants: flags.second ? { a: second, b: first } : { a: first, b: second },
    winsNeeded: flags.wins ?? null,
    botDelayMs:
      flags.botDelay ?? (bot === 'random' ? game.randomBotDelayMs : undefined) ?? USUAL_BOT_DELAY_MS,
    seed: flags.seed ?? String(Math.random()),
  };
}
