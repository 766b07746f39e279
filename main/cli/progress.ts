import { Presets, SingleBar } from 'cli-progress';

const STEPS = 1000;
const LOG_INTERVAL_MS = 15_000;

/**
 * A progress bar on standard error; in a log or a pipe, a line now and then. It shows nothing before its first
 * update, so a command that is refused prints its one line and no more.
 */
export class Progress {
  private started = false;
  private readonly bar = new SingleBar(
    {
      format: '{bar} {percentage}% · {eta_formatted} left · {label}',
      barsize: 24,
      etaBuffer: 500,
      noTTYOutput: true,
      notTTYSchedule: LOG_INTERVAL_MS,
      clearOnComplete: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );

  /** `fraction` runs from 0 to 1. */
  update(fraction: number, label: string): void {
    if (!this.started) this.bar.start(STEPS, fraction * STEPS, { label });
    this.started = true;
    this.bar.update(fraction * STEPS, { label });
  }

  /** Prints a line that stays. */
  say(line: string): void {
    console.error(this.started && process.stderr.isTTY ? `\r\x1b[K${line}` : line);
  }

  stop(): void {
    this.bar.stop();
  }
}

export async function withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  const progress = new Progress();
  try {
    return await work(progress);
  } finally {
    progress.stop();
  }
}
