import { Presets, SingleBar } from 'cli-progress';

/** Quicker work shows no progress bar. */
export const QUIET_MS = 2000;
const STEPS = 1000;
const LOG_INTERVAL_MS = 15_000;
/** The pace says little before this. */
const SETTLING_MS = 5000;

function timeLeft(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return ` · ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

/**
 * A progress bar on standard error; in a log or a pipe, a line now and then. It shows nothing before its first
 * update, so a command that is refused prints its one line and no more.
 */
export class ProgressDisplay {
  private first?: { time: number; fraction: number };
  private readonly bar = new SingleBar(
    {
      format: '{bar} {percentage}% · {label}{left}',
      barsize: 24,
      noTTYOutput: true,
      notTTYSchedule: LOG_INTERVAL_MS,
      clearOnComplete: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );

  /** `fraction` runs from 0 to 1. */
  update(fraction: number, label: string): void {
    if (!this.first) {
      this.first = { time: Date.now(), fraction };
      this.bar.start(STEPS, fraction * STEPS, { label, left: '' });
    }
    const [elapsed, advance] = [Date.now() - this.first.time, fraction - this.first.fraction];
    const isKnown = elapsed > SETTLING_MS && advance > 0 && fraction < 1;
    this.bar.update(fraction * STEPS, { label, left: isKnown ? timeLeft((elapsed * (1 - fraction)) / advance) : '' });
  }

  /** Prints a line that stays. */
  say(line: string): void {
    console.error(this.first && process.stderr.isTTY ? `\r\x1b[K${line}` : line);
  }

  stop(): void {
    this.bar.stop();
  }
}

export async function withProgress<Result>(work: (progress: ProgressDisplay) => Promise<Result>): Promise<Result> {
  const progress = new ProgressDisplay();
  try {
    return await work(progress);
  } finally {
    progress.stop();
  }
}
