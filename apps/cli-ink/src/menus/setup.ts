// The session's set-up form, joined to the files: what was chosen last time, and how the last games went.
import type { GameDefinition } from '@gridgames/core';
import {
  changeProfile,
  gameSetup,
  levelSuggestion,
  readProfile,
  rememberedSetup,
  rememberSetup,
  resultsOf,
  type SetupField,
  type SetupValues,
} from '@gridgames/session';
import { boardGamesOf } from '../storage/library';
import { profileFile } from '../storage/profile';
import type { GameStart } from '../storage/sessions';
import { printable } from '../text';
import { findChoice } from './dialogue';

/** A run of wins is looked for among so many of the last games. */
const RECENT_GAMES = 40;

/** What the form opens with: the command line's values, over those of last time. */
export function firstValues(
  game: GameDefinition,
  given: SetupValues = {},
): { values: SetupValues; warning?: string } {
  try {
    return { values: { ...rememberedSetup(readProfile(profileFile), game), ...given } };
  } catch (error) {
    return { values: given, warning: printable(`The last set-up is not known: ${(error as Error).message}`) };
  }
}

/** The game that the form asks for, which is remembered for next time. */
export async function startFrom(game: GameDefinition, values: SetupValues): Promise<GameStart> {
  const setup = await gameSetup(game, values);
  try {
    changeProfile(profileFile, (profile) => rememberSetup(profile, game, values));
  } catch {
    // The form has said so if the file cannot be read, and the game will if nothing can be written.
  }
  return { kind: 'new', game, setup };
}

export function suggestionFor(
  game: GameDefinition,
): (values: SetupValues) => ReturnType<typeof levelSuggestion> {
  const results = [...boardGamesOf(game, RECENT_GAMES)].flatMap(resultsOf);
  return (values) => levelSuggestion(game, values, results);
}

export function valueText({ choices, value, placeholder = '' }: SetupField): string {
  return choices?.find((choice) => choice.value === value)?.label ?? (printable(value) || placeholder);
}

/** The choice of a field that was typed: its number, its name, or a word of its label. */
export function findValue({ choices = [] }: SetupField, text: string): string | undefined {
  const word = text.trim().toLowerCase();
  const named = choices.find(({ value, label }) =>
    [value, ...label.toLowerCase().split(/\W+/)].some((name) => word && name.startsWith(word)),
  );
  return (findChoice(choices, text) ?? named)?.value;
}
