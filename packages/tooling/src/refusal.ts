/** What a call was refused with, as "code: message", for a test to match. Any other ending fails the test. */
export function refusal(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    const { name, code, message } = error as Error & { code: string };
    if (name === 'GameError') return `${code}: ${message}`;
    throw error;
  }
  throw new Error('The call was not refused.');
}
