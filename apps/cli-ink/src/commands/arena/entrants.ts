import { existsSync } from 'node:fs';
import { type AnyPosition, GameError } from '@gridgames/core';
import { BOTS, type BotName, parseBot } from '@gridgames/session';
import { PROTOCOLS } from './protocols';

/** A bot as the command line names it. `name` is what was typed. */
export type Entrant = { readonly name: string } & (
  | { readonly kind: 'built-in'; readonly bot: BotName }
  | { readonly kind: 'module' }
  | { readonly kind: 'program'; readonly protocol: string; readonly command: string }
);

const BOT_NAMES = [...BOTS.map((bot) => bot.value), '1 to 20'].join(', ');

/** The ways to name a bot for this game, the path of a module apart. */
export function entrantForms(start: AnyPosition): string {
  const prefixes = Object.keys(PROTOCOLS).filter((prefix) => PROTOCOLS[prefix]!.game === start.game);
  return [BOT_NAMES, ...prefixes.map((prefix) => `${prefix}:COMMAND`)].join(', ');
}

export function parseEntrant(name: string, start: AnyPosition): Entrant {
  const refusal = (reason: string) => new GameError('invalid-options', `'${name}' ${reason}`);
  const bot = parseBot(name);
  if (bot) return { name, kind: 'built-in', bot };

  const [, prefix = '', command = ''] = /^\s*(\w+):\s*(.*)$/s.exec(name) ?? [];
  const protocol = prefix.toLowerCase();
  if (Object.hasOwn(PROTOCOLS, protocol)) {
    const { game, title } = PROTOCOLS[protocol]!;
    if (game !== start.game) throw refusal(`cannot play this game: ${protocol} is for ${title}`);
    if (!command) throw refusal('needs the command that starts the program, after the colon');
    return { name, kind: 'program', protocol, command };
  }

  if (existsSync(name)) return { name, kind: 'module' };
  throw refusal(`is neither a file nor one of ${entrantForms(start)}`);
}
