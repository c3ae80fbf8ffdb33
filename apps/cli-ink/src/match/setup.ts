import type { AnyPosition, GameDefinition, Piece } from '@gridgames/core';
import { Match, type Player, type Side } from '@gridgames/core';
import { choose, type Dialogue } from '../menus/dialogue';
import { printable } from '../text';
import { BOTS, type BotName, USUAL_BOT } from './opponents';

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
  readonly look: Piece;
  readonly bot: BotName | null;
}

export interface MatchSetup {
  readonly game: GameDefinition;
  /** After the first game's last move. The later games begin at its start. */
  readonly position: AnyPosition;
  /** How many of its moves are on the board; the rest can be redone. */
  readonly at: number;
  readonly resigned: Player | null;
  readonly isVariation: boolean;
  /** Side a moves first in the first game. */
  readonly entrants: Readonly<Record<Side, Entrant>>;
  /** The score before that game. */
  readonly earlierGames: Match;
  readonly botDelayMs: number;
  readonly seed: string;
}

const LONGEST_NAME = 40;
const USUAL_BOT_DELAY_MS = 500;

/** Lone games keep a running score, as a match that nobody can win. */
const ENDLESS = Number.MAX_SAFE_INTEGER;

/** Null for lone games, which go on for as long as the players like. */
export function winsNeededOf({ options }: Match): number | null {
  return options.winsNeeded === ENDLESS ? null : options.winsNeeded;
}

export function seat(a: Omit<Entrant, 'label'>, b: Omit<Entrant, 'label'>): MatchSetup['entrants'] {
  const label = (name: string, number: number) => (a.name === b.name ? `${name} (${number})` : name);
  return { a: { ...a, label: label(a.name, 1) }, b: { ...b, label: label(b.name, 2) } };
}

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

function* askBot({ players, bot }: MatchFlags): Dialogue<BotName | null> {
  if (bot) return bot;
  if (players) return players.length === 1 ? USUAL_BOT : null;
  const person = {
    value: 'person',
    label: 'Person',
    about: 'Two people take turns at this keyboard',
  } as const;
  const answer = yield* choose<BotName | 'person'>('Who is your opponent?', [person, ...BOTS]);
  return answer === 'person' ? null : answer;
}

/** The looks of the player who was named first, and of the other. */
function* askLooks(
  { pieces: looks }: GameDefinition,
  flags: MatchFlags,
  name: string,
): Dialogue<readonly [Piece, Piece]> {
  const choices = looks.flat().map((look) => ({ value: look.name, label: look.name }));
  const mustAsk = looks.length > 1 && !flags.players && !flags.color;
  const color = mustAsk ? yield* choose(`${name}, which colour will you play?`, choices) : flags.color;
  const [starter, other] = looks.find((pair) => pair.some((look) => look.name === color)) ?? looks[0]!;
  return (color ? color === other.name : flags.second) ? [other, starter] : [starter, other];
}

/** Asks whatever the flags leave open. With `players`, that is nothing. */
export function* askSetup(
  game: GameDefinition,
  position: AnyPosition,
  flags: MatchFlags,
): Dialogue<MatchSetup> {
  const bot = yield* askBot(flags);
  const firstName =
    flags.players?.[0] ?? (yield* askName(bot ? 'What is your name?' : "What is the first player's name?"));
  const secondName = bot
    ? 'Computer'
    : (flags.players?.[1] ?? (yield* askName("What is the second player's name?")));
  const [firstLook, secondLook] = yield* askLooks(game, flags, firstName);

  const first = { name: firstName, look: firstLook, bot: null };
  const second = { name: secondName, look: secondLook, bot };
  return {
    game,
    position,
    at: position.moves().length,
    resigned: null,
    isVariation: false,
    entrants: flags.second ? seat(second, first) : seat(first, second),
    earlierGames: Match.create({ winsNeeded: flags.wins ?? ENDLESS }),
    botDelayMs: flags.botDelay ?? (bot === 'random' && game.tally ? 2000 : USUAL_BOT_DELAY_MS),
    seed: flags.seed ?? String(Math.random()),
  };
}
