// The terminal stands in for a chat service, and a variable for its database.
import { createInterface } from 'node:readline';
import { HELP, reply } from './reply';

let stored: string | null = null;

console.log(`${HELP}\n`);
for await (const message of createInterface({ input: process.stdin })) {
  if (!message.trim()) continue;
  const answer = await reply(stored, message);
  stored = answer.stored;
  console.log(`${answer.text}\n`);
}
