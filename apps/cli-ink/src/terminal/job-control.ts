/** What it takes to lend the terminal to the shell, and to have it back. */
interface Handover {
  leave(): Promise<void>;
  enter(): void;
}

/**
 * Makes the app stop as other programs do. Returns what Ctrl+Z should call, since in raw mode it sends no signal.
 * Windows has no such thing.
 */
export function supportSuspending({ leave, enter }: Handover): () => void {
  if (process.platform === 'win32') return () => {};
  const onSignal = () => stop(process.pid);

  let isStopping = false;

  async function stop(pid: number): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    await leave();
    process.off('SIGTSTP', onSignal);
    // This returns at `fg`; or at once, where there is no shell that could bring the job back.
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', onSignal);
    isStopping = false;
    enter();
    // Only the job in the foreground is told when the window changes its size.
    process.kill(process.pid, 'SIGWINCH');
  }

  process.on('SIGTSTP', onSignal);
  // The whole process group, or the shell would go on waiting for an `npm start` around us.
  return () => stop(0);
}
