import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkChoice, checkInteger, checkObject, checkSave, GameError } from '@gridgames/core';
import { isBindable, type TetrisKeys, USUAL_KEYS } from '../terminal/tetris-controls';
import { printable } from '../text';
import { flagField, parseJson } from './fields';
import { readText, reasonOf } from './files';
import { SETTINGS_FILE } from './folders';
import { writeWhole } from './write-whole';

export interface Settings {
  readonly ascii: boolean;
  readonly background: 'dark' | 'light';
  readonly animation: boolean;
  readonly ghost: boolean;
  readonly das: number;
  readonly arr: number;
  readonly keys: TetrisKeys;
}

const FORMAT = 'gridgames-settings';
const VERSION = 1;
export const LONGEST_DELAY_MS = 1000;

const USUAL: Settings = {
  ascii: false,
  background: 'dark',
  animation: true,
  ghost: true,
  das: 167,
  arr: 33,
  keys: USUAL_KEYS,
};

function checkKeys(value: unknown): TetrisKeys {
  const given = checkObject('keys', value, 'malformed');
  const entries = Object.entries(USUAL_KEYS).map(([control, usual]) => {
    const keys = given[control] ?? usual;
    if (Array.isArray(keys) && keys.every(isBindable)) return [control, keys];
    throw new GameError('malformed', `keys.${control} must be a list of keys.`);
  });
  return Object.fromEntries(entries);
}

function read(): Settings {
  if (!existsSync(SETTINGS_FILE)) return USUAL;
  const stored = { ...USUAL, ...checkSave(parseJson(readText(SETTINGS_FILE)), FORMAT, VERSION) };
  return {
    ascii: flagField('ascii', stored.ascii),
    background: checkChoice('background', stored.background, ['dark', 'light'], 'malformed'),
    animation: flagField('animation', stored.animation),
    ghost: flagField('ghost', stored.ghost),
    das: checkInteger('das', stored.das, 0, LONGEST_DELAY_MS, 'malformed'),
    arr: checkInteger('arr', stored.arr, 0, LONGEST_DELAY_MS, 'malformed'),
    keys: checkKeys(stored.keys),
  };
}

class SettingsStore {
  current = USUAL;
  /** Why the file could not be read or written, fit to show. */
  fault: string | null = null;

  /** `overrides` come from the command line, and last only for this run. */
  load(overrides: Partial<Settings>): void {
    this.attempt('read', () => {
      this.current = read();
    });
    this.current = { ...this.current, ...overrides };
  }

  change(changes: Partial<Settings>): void {
    this.current = { ...this.current, ...changes };
    this.attempt('save', () => {
      // Read afresh, so that another copy's changes are kept, and a file that cannot be read is not replaced.
      const text = JSON.stringify({ game: FORMAT, version: VERSION, ...read(), ...changes }, null, 2);
      mkdirSync(dirname(SETTINGS_FILE), { recursive: true });
      writeWhole(SETTINGS_FILE, `${text}\n`);
    });
  }

  private attempt(verb: string, action: () => void): void {
    try {
      action();
      this.fault = null;
    } catch (error) {
      this.fault = printable(`Cannot ${verb} settings.json, so it is left as it is: ${reasonOf(error)}`);
    }
  }
}

export const settings = new SettingsStore();
