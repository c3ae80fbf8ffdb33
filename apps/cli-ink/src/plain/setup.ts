import { type GameDefinition, isGameError } from '@gridgames/core';
import { type SetupField, type SetupValues, setupFields } from '@gridgames/session';
import { findChoice } from '../menus/dialogue';
import { findValue, firstValues, startFrom, suggestionFor, valueText } from '../menus/setup';
import type { GameStart } from '../storage/sessions';
import type { Conversation } from './conversation';

/** Null at the end of input. */
async function askValue(talk: Conversation, field: SetupField): Promise<string | null> {
  const { label, choices, about } = field;
  if (about) talk.say(`${about}.`);
  if (!choices) return talk.ask(`${label}:`);
  for (;;) {
    const answer = await talk.ask(`${label} (${choices.map((choice) => choice.label).join('; ')}):`);
    const value = answer?.trim() ? findValue(field, answer) : answer && field.value;
    if (value !== undefined) return value === '' ? field.value : value;
    talk.say('That is none of them.');
  }
}

/** The set-up form, a line at a time. Null if the input ends first, or says quit. */
export async function askSetup(
  talk: Conversation,
  game: GameDefinition,
  given?: SetupValues,
): Promise<GameStart | null> {
  let { values, warning } = firstValues(game, given);
  if (warning) console.error(warning);
  const suggestion = suggestionFor(game)(values);
  talk.say(`${game.title}: new game`);
  const list = () =>
    talk.say(
      ...setupFields(game, values).map((field, index) => `${index + 1}. ${field.label}: ${valueText(field)}`),
    );
  list();
  if (suggestion) talk.say(suggestion.text);
  for (;;) {
    const answer = await talk.ask("Press Enter to start, or type a row's number or name to change it:");
    if (answer === null || /^\s*(quit|exit)\s*$/i.test(answer)) return null;
    const fields = setupFields(game, values);
    if (/^\s*(start)?\s*$/i.test(answer)) {
      try {
        return await startFrom(game, values);
      } catch (error) {
        if (!isGameError(error)) throw error;
        talk.say(error.message);
        continue;
      }
    }
    const chosen = findChoice(
      fields.map((field) => ({ value: field.name, label: field.label, field })),
      answer,
    );
    if (!chosen) talk.say('That names no single row.');
    const value = chosen && (await askValue(talk, chosen.field));
    if (value === null) return null;
    if (chosen) values = { ...values, [chosen.value]: value! };
    const changed = setupFields(game, values);
    const field = changed.find(({ name }) => name === chosen?.value);
    // The numbers have to be read again only where rows have come or gone.
    if (field && changed.every(({ name }, index) => name === fields[index]?.name))
      talk.say(field.error ?? `${field.label}: ${valueText(field)}`);
    else list();
  }
}
