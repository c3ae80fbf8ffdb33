import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

/** CPU time of this process, its threads included. Unlike the clock, it ignores other work on the machine. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The same for another process, in milliseconds. It needs Linux. */
export function cpuMsOf(pid: number): number {
  // The fields follow the program's name, which may hold spaces.
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

/** Units of work a CPU second, after a warm-up. `batch` does some work and returns how many units that was. */
export async function rate(batch: () => number | Promise<number>, seconds = 2): Promise<number> {
  const runFor = async (budget: number) => {
    const start = cpuSeconds();
    let units = 0;
    while (cpuSeconds() - start < budget) units += await batch();
    return units / (cpuSeconds() - start);
  };
  await runFor(seconds / 4);
  return runFor(seconds);
}

/** Makes time limits on this thread count CPU time, so that other work on the machine weakens no engine. */
export function useCpuClock(): void {
  performance.now = () => 1000 * cpuSeconds();
}
