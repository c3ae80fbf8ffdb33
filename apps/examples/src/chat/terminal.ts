// The terminal stands in for a chat service, a variable for its database, and a file for an attachment.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { HELP, reply } from './reply';

const attachment = join(mkdtempSync(join(tmpdir(), 'gridgames-chat-')), 'board.png');
let stored: string | null = null;

console.log(`${HELP}\nThe latest picture goes to ${attachment}\n`);
for await (const message of createInterface({ input: process.stdin })) {
  if (!message.trim()) continue;
  const answer = await reply(stored, message);
  stored = answer.stored;
  if (answer.png) writeFileSync(attachment, answer.png);
  console.log(`${answer.text}\n`);
}
