import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  checkChoice,
  checkInteger,
  checkObject,
  checkSave,
  describeValue,
  GameError,
  Listeners,
} from '@gridgames/core';
import { MODES } from '@gridgames/tetris';
import { RULE_PRESETS } from '@gridgames/tetris/session';
import { DEFAULT_KEYS, isBindable, keyNames, type TetrisKeys } from '../terminal/tetris-controls';
import { printable } from '../text';
import { reasonOf } from '../text/reason';
import { flagField, parseJson } from './fields';
import { readText } from './files';
import { SETTINGS_FILE, tidyFolders } from './folders';
import { writeWhole } from './write-whole';

const TETRIS_MODES = [...MODES, 'practice', 'versus', 'watch'] as const;

export interface Settings {
  readonly ascii: boolean;
  readonly background: 'dark' | 'light';
  readonly animation: boolean;
  readonly ghost: boolean;
  readonly das: number;
  readonly arr: number;
  readonly softDropFactor: number | 'instant';
  /** The mode and the rules that were last chosen. */
  readonly tetrisMode: (typeof TETRIS_MODES)[number];
  readonly tetrisRules: string;
  readonly keys: TetrisKeys;
}

type Fields = Record<string, unknown>;

const HEADER = { game: 'gridgames-settings', version: 1 };
export const MAX_DELAY_MS = 1000;

const DEFAULTS: Settings = {
  ascii: false,
  background: 'dark',
  animation: true,
  ghost: true,
  das: 167,
  arr: 33,
  softDropFactor: 20,
  tetrisMode: 'marathon',
  tetrisRules: RULE_PRESETS[0]!.name,
  keys: DEFAULT_KEYS,
};

/** Settings from before these existed may use their keys for something else, and then keep them. */
const LATER_CONTROLS = ['rotate-180', 'undo', 'perfect-clear'];

function readFields(): Fields {
  if (!existsSync(SETTINGS_FILE)) return {};
  return checkSave(parseJson(readText(SETTINGS_FILE)), HEADER.game, HEADER.version);
}

function checkKeys(value: unknown): TetrisKeys {
  const given = checkObject('keys', value, 'malformed');
  const lowered = (key: unknown) => (typeof key === 'string' ? key.toLowerCase() : key);
  const entries = Object.entries(DEFAULT_KEYS).map(([control, defaults]) => {
    const isFree = (key: string) => !Object.values(given).flat().map(lowered).includes(key);
    const keys = given[control] ?? (LATER_CONTROLS.includes(control) ? defaults.filter(isFree) : defaults);
    if (Array.isArray(keys) && keys.map(lowered).every(isBindable)) return [control, keys.map(lowered)];
    throw new GameError('malformed', `keys.${control} must be a list of keys.`);
  });
  return Object.fromEntries(entries);
}

function checkSettings(fields: Fields): Settings {
  const stored = { ...DEFAULTS, ...fields };
  return {
    ascii: flagField('ascii', stored.ascii),
    background: checkChoice('background', stored.background, ['dark', 'light'], 'malformed'),
    animation: flagField('animation', stored.animation),
    ghost: flagField('ghost', stored.ghost),
    das: checkInteger('das', stored.das, 0, MAX_DELAY_MS, 'malformed'),
    arr: checkInteger('arr', stored.arr, 0, MAX_DELAY_MS, 'malformed'),
    softDropFactor:
      stored.softDropFactor === 'instant'
        ? 'instant'
        : checkInteger(
            'softDropFactor, unless it is "instant",',
            stored.softDropFactor,
            1,
            1000,
            'malformed',
          ),
    tetrisMode: checkChoice('tetrisMode', stored.tetrisMode, TETRIS_MODES, 'malformed'),
    tetrisRules: checkChoice(
      'tetrisRules',
      stored.tetrisRules,
      RULE_PRESETS.map(({ name }) => name),
      'malformed',
    ),
    keys: checkKeys(stored.keys),
  };
}

function unknownNames(given: object, known: object, kind: string): string[] {
  const letters = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '');
  const unknown = Object.keys(given).filter((name) => !Object.hasOwn(known, name));
  return unknown.map((name) => {
    const meant = Object.keys(known).find((other) => letters(other) === letters(name));
    return `${describeValue(name)} is no ${kind}, and is ignored${meant ? `; did you mean "${meant}"?` : '.'}`;
  });
}

function sharedKeys(keys: TetrisKeys): string[] {
  return [...new Set(Object.values(keys).flat())].flatMap((key) => {
    const controls = Object.entries(keys).flatMap(([control, bound]) => (bound.includes(key) ? control : []));
    return controls.length > 1
      ? `${keyNames([key])} is the key of ${controls.join(' and ')}; only ${controls[0]} gets it.`
      : [];
  });
}

/** What is in the file but has no effect. */
function warningsAbout(fields: Fields, { keys }: Settings): string[] {
  return [
    ...unknownNames(fields, { ...HEADER, ...DEFAULTS }, 'setting'),
    ...unknownNames(fields.keys ?? {}, DEFAULT_KEYS, 'control'),
    ...sharedKeys(keys),
  ].map((warning) => `settings.json: ${warning}`);
}

class SettingsStore {
  /** The same object until something changes, as `useSyncExternalStore` needs. */
  state = { current: DEFAULTS, warnings: [] as readonly string[] };
  private readonly listeners = new Listeners();

  get current(): Settings {
    return this.state.current;
  }

  /** The first thing that is wrong with the file, for a screen that has one line to spare. */
  get warning(): string | undefined {
    return this.state.warnings[0];
  }

  readonly subscribe = this.listeners.subscribe;

  /** `overrides` come from the command line, and last only for this run. */
  load(overrides: Partial<Settings>): void {
    tidyFolders();
    try {
      const fields = readFields();
      const stored = checkSettings(fields);
      this.publish({ ...stored, ...overrides }, warningsAbout(fields, stored));
    } catch (error) {
      this.fail('read', overrides, error);
    }
  }

  change(changes: Partial<Settings>): void {
    try {
      // Read afresh, so that another copy's changes are kept, and a file that cannot be read is not replaced.
      const old = readFields();
      const stored = { ...checkSettings(old), ...changes };
      // What is not understood is kept too: it may be a slip, or from a newer release.
      const fields = { ...HEADER, ...old, ...stored, keys: { ...(old.keys as object), ...stored.keys } };
      mkdirSync(dirname(SETTINGS_FILE), { recursive: true });
      writeWhole(SETTINGS_FILE, `${JSON.stringify(fields, null, 2)}\n`);
      this.publish(changes, warningsAbout(fields, stored));
    } catch (error) {
      this.fail('save', changes, error);
    }
  }

  private fail(verb: string, changes: Partial<Settings>, error: unknown): void {
    this.publish(changes, [
      printable(`Cannot ${verb} settings.json, so it is left as it is: ${reasonOf(error)}`),
    ]);
  }

  private publish(changes: Partial<Settings>, warnings: readonly string[]): void {
    this.state = { current: { ...this.current, ...changes }, warnings };
    this.listeners.notify();
  }
}

export const settings = new SettingsStore();
