// The form that sets a game up, as data. Its values are all text, as a person types them and a page's fields hold them.
import {
  createRandom,
  type GameDefinition,
  GameError,
  type GridPosition,
  isGameError,
  type OptionSpec,
} from '@gridgames/core';
import { LEVELS } from '@gridgames/core/bots';
import { BOTS, type BotName, botText, DEFAULT_BOT } from './bots';
import { parseTimeControl } from './clock';
import { openText } from './exchange';
import { capitalize } from './messages';
import { nameError, normalizeName, type Seat } from './players';
import type { Profile } from './profile';
import type { GameSetup } from './setup';
import type { GameResult } from './statistics';

/** What is in the form, by each field's name. One that is missing has its default. */
export type SetupValues = Readonly<Record<string, string>>;

/** One field of the set-up form. */
export interface SetupField {
  readonly name: string;
  readonly label: string;
  readonly kind: 'choice' | 'number' | 'text';
  readonly value: string;
  readonly choices?: readonly { readonly value: string; readonly label: string; readonly about?: string }[];
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** What an empty value means, where it may be empty. */
  readonly placeholder?: string;
  /** A line of help. */
  readonly about?: string;
  /** Whether few people need it, so that a form may fold it away. */
  readonly isAdvanced?: boolean;
  /** Why the value will not do. */
  readonly error?: string;
}

const WINS_IN_A_RUN = 3;
const MAX_NUMBER = 1_000_000;
const DEFAULT_BOT_DELAY_MS = 500;
/** A random move comes at once, and where moves turn pieces over it takes a while to see what the one before it did. */
const RANDOM_FLIPS_DELAY_MS = 2000;
/** These are for one game, and would be a surprise in the next. */
const NOT_REMEMBERED = ['from', 'seed'];

const OPPONENTS = [
  { value: 'computer', label: 'Computer', about: 'At any of 20 levels' },
  { value: 'person', label: 'Person', about: 'Two people take turns here' },
  {
    value: 'mcts',
    label: 'Computer, by playouts',
    about: 'It knows only the rules, and tries out many random games',
  },
  { value: 'random', label: 'Computer, at random', about: 'It plays any legal move' },
];
const YES_OR_NO = [
  { value: 'no', label: 'No' },
  { value: 'yes', label: 'Yes' },
];
const USUAL = { value: 'usual', label: 'Usual', about: 'The players make every move' };
const EVEN = { value: 'even', label: 'Even', about: 'Random first moves, to a position that is level' };
const SWAP2 = {
  value: 'swap2',
  label: 'Swap2',
  about: 'One places three stones, and the other picks a colour',
};

function levelChoices() {
  return Array.from({ length: LEVELS.master }, (_, index) => {
    const value = String(index + 1);
    const named = BOTS.find((bot) => bot.value === botText(index + 1));
    return named
      ? { value, label: `${value} (${named.value})`, about: named.about }
      : { value, label: value };
  });
}

function optionField(spec: OptionSpec): SetupField {
  const field = { name: spec.name, label: capitalize(spec.label) };
  if (spec.kind === 'switch')
    return { ...field, kind: 'choice', choices: YES_OR_NO, value: spec.default ? 'yes' : 'no' };
  return {
    ...field,
    kind: 'number',
    value: String(spec.default),
    min: spec.min,
    max: spec.max,
    step: spec.step ?? 1,
  };
}

function choice(
  name: string,
  label: string,
  choices: NonNullable<SetupField['choices']>,
  usual = 0,
): SetupField | false {
  return choices.length > 1 && { name, label, kind: 'choice', choices, value: choices[usual]!.value };
}

function text(name: string, label: string, placeholder: string, about?: string): SetupField {
  return { name, label, kind: 'text', value: '', placeholder, about };
}

/** The fields that apply, each with its default. */
function blankFields(
  game: GameDefinition,
  { opponent = 'computer', name, secondName, starter }: SetupValues,
): SetupField[] {
  const isPair = opponent === 'person';
  const pieces = game.piecesFollowTurnOrder ? [] : game.pieces.flat();
  const starters = isPair
    ? [normalizeName(name ?? '') || 'First player', normalizeName(secondName ?? '') || 'Second player']
    : ['You', 'Computer'];
  const delayMs = opponent === 'random' && game.tally ? RANDOM_FLIPS_DELAY_MS : DEFAULT_BOT_DELAY_MS;
  const count = { kind: 'number', max: MAX_NUMBER } as const;
  const fields: (SetupField | false)[] = [
    choice('opponent', 'Opponent', OPPONENTS),
    opponent === 'computer' && {
      name: 'level',
      label: 'Level',
      kind: 'choice',
      choices: levelChoices(),
      value: String(LEVELS[DEFAULT_BOT]),
    },
    isPair ? text('name', 'First player', 'Player 1') : text('name', 'Your name', 'You'),
    isPair && text('secondName', 'Second player', 'Player 2'),
    choice(
      'piece',
      isPair ? "First player's colour" : 'Your colour',
      pieces.map((piece) => ({ value: piece.name, label: capitalize(piece.name) })),
      // Whoever starts has the first of a pair, unless a colour is chosen.
      starter === 'second' ? 1 : 0,
    ),
    choice(
      'starter',
      game.piecesFollowTurnOrder ? `Who starts, as ${game.pieces[0]![0].name}` : 'Who starts',
      [
        { value: 'first', label: starters[0]! },
        { value: 'second', label: starters[1]! },
        { value: 'random', label: 'Toss a coin' },
      ],
    ),
    ...game.options.map(optionField),
    choice('opening', 'Opening', [
      USUAL,
      ...(game.loadEngine ? [EVEN] : []),
      ...(game.offersSwap2 ? [SWAP2] : []),
    ]),
    {
      ...text('wins', 'Wins needed', 'single games', 'A match, won by the first to win this many games'),
      ...count,
      min: 1,
      step: 1,
    },
    text('clock', 'Clock', 'none', 'Minutes each, and seconds added for every move, such as 5+3'),
    {
      ...text('from', 'Start from', 'the start', `Moves, such as ${game.sampleMoves}, or a board`),
      isAdvanced: true,
    },
    !isPair && {
      ...text('botDelay', "Computer's pause, in ms", String(delayMs)),
      ...count,
      min: 0,
      step: 1,
      isAdvanced: true,
    },
    { ...text('seed', 'Seed', 'any', "Makes the computer's choices repeat"), isAdvanced: true },
  ];
  return fields.filter((field) => field !== false);
}

function messageOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (isGameError(error)) return error.message;
    throw error;
  }
}

function errorIn({
  name,
  label,
  kind,
  value,
  placeholder,
  min = 0,
  max = 0,
  step = 1,
}: SetupField): string | undefined {
  if (value.trim() === '' && placeholder !== undefined) return undefined;
  if (kind === 'number') {
    const number = /^\s*\d+\s*$/.test(value) ? Number(value) : Number.NaN;
    if (number >= min && number <= max && (number - min) % step === 0) return undefined;
    return `${label}: give a whole number from ${min} to ${max}${step > 1 ? `, in steps of ${step}` : ''}.`;
  }
  if (name === 'clock') return messageOf(() => parseTimeControl(value));
  return name === 'name' || name === 'secondName' ? nameError(normalizeName(value)) : undefined;
}

/** The fields that apply to a game and these values, in order, each with its value and what is wrong with that. */
export function setupFields(game: GameDefinition, values: SetupValues = {}): SetupField[] {
  const isKnown = OPPONENTS.some(({ value }) => value === values.opponent);
  return blankFields(game, isKnown ? values : { ...values, opponent: 'computer' }).map((blank) => {
    const given = values[blank.name];
    const isOffered = given !== undefined && (blank.choices?.some(({ value }) => value === given) ?? true);
    const field = isOffered ? { ...blank, value: given } : blank;
    const isClash = field.name === 'from' && field.value.trim() && (values.opening ?? 'usual') !== 'usual';
    const error = isClash ? 'Start from a position or with a special opening, not both.' : errorIn(field);
    return error ? { ...field, error } : field;
  });
}

/**
 * What the form asks for, as `createSession` takes it.
 * @throws GameError whose message is fit to show.
 */
export async function gameSetup<P extends GridPosition<P>>(
  game: GameDefinition<P>,
  values: SetupValues,
): Promise<GameSetup<P>> {
  const fields = setupFields(game, values);
  const error = fields.find((field) => field.error)?.error;
  if (error) throw new GameError('invalid-options', error);
  const given: Partial<SetupValues> = Object.fromEntries(
    fields.map(({ name, value }) => [name, value.trim() || undefined]),
  );

  const options = Object.fromEntries(
    game.options.map(({ name, kind }) => [
      name,
      kind === 'switch' ? given[name] === 'yes' : Number(given[name]),
    ]),
  );
  const games = given.from ? await openText([game], given.from, { game, options }) : [];
  if (games.length > 1) throw new GameError('malformed', `Start from one position, not ${games.length}.`);
  const start =
    (games[0]?.from.current as P | undefined) ?? game.rules.create({ ...game.presets, ...options });

  const bot = (given.level ? Number(given.level) : given.opponent) as BotName;
  const first: Seat<P> = { name: given.name, piece: given.piece };
  const second: Seat<P> = given.opponent === 'person' ? { name: given.secondName } : { bot };
  const isTossLost = given.starter === 'random' && createRandom(given.seed ?? Math.random()).int(2) === 1;
  const delay = fields.find(({ name }) => name === 'botDelay');
  return {
    players: given.starter === 'second' || isTossLost ? [second, first] : [first, second],
    // Said outright, so that `session.newGame` keeps no options of the game before.
    options: undefined,
    from: start,
    swap2: given.opening === 'swap2',
    evenOpening: given.opening === 'even',
    winsNeeded: given.wins ? Number(given.wins) : undefined,
    clock: given.clock ? parseTimeControl(given.clock) : undefined,
    botDelayMs: Number(given.botDelay ?? delay?.placeholder ?? 0),
    ...(given.seed && { seed: given.seed }),
  };
}

/** How a game was last set up, with the names that were last given in any game. */
export function rememberedSetup({ setups }: Profile, game: GameDefinition): SetupValues {
  const { name, secondName }: SetupValues = Object.assign({}, ...Object.values(setups));
  return {
    ...setups[game.id],
    ...(name !== undefined && { name }),
    ...(secondName !== undefined && { secondName }),
  };
}

/** The profile, with this as the game's last set-up. */
export function rememberSetup(profile: Profile, game: GameDefinition, values: SetupValues): Profile {
  const others = Object.entries(profile.setups).filter(([id]) => id !== game.id);
  const kept = Object.entries(values).filter(([name]) => !NOT_REMEMBERED.includes(name));
  return { ...profile, setups: Object.fromEntries([...others, [game.id, Object.fromEntries(kept)]]) };
}

/**
 * The next level, once a person's last three games against the form's level were all won without help.
 * `results` come newest first, and are read only as far as they need to be.
 */
export function levelSuggestion(
  game: GameDefinition,
  values: SetupValues,
  results: Iterable<GameResult>,
): { readonly level: number; readonly text: string } | null {
  const field = setupFields(game, values).find(({ name }) => name === 'level');
  const level = Number(field?.value);
  if (!field || level === LEVELS.master) return null;
  const player = normalizeName(values.name ?? '') || 'You';
  let wins = 0;
  for (const result of results) {
    if (result.game !== game.id || result.player !== player || result.level !== level) continue;
    if (result.result !== 'win' || result.isAided) return null;
    if (++wins === WINS_IN_A_RUN)
      return {
        level: level + 1,
        text: `You have beaten level ${level} ${wins} times in a row. Try level ${level + 1}.`,
      };
  }
  return null;
}
