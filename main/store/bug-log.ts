// The log of bugs, for the user to pass on. A message may quote the user's text and a path may name them, so an entry
// is built only of what is known to be Jianjin's own: the kind of error, and the places in the program.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { onBug } from '../contract/problem.ts';
import { VERSION } from '../engine/version.ts';

const MOST_BYTES = 64_000;
const MOST_FRAMES = 30;
const KIND = /^[A-Za-z]{0,30}(Error|Exception)$/;
const CODE = /^(E[A-Z]{2,14}|(ERR|SQLITE|Z|UND)_[A-Z_]{1,50})$/;
/** A frame's end, from the last folder that is the program's own. */
const PLACE = /^.*[/( @]((?:main\/|node_modules\/|assets\/|node:)[\w@./-]+:\d+:\d+)\)?$/;
const CALLER = /^\s*(?:at )?(?:async |new )?([\w$#.]+)(?: \(| \[|@)/;

export const bugLogPath = (workspace: string): string => join(workspace, 'bugs.log');

/** Has this thread log its bugs. The error that ends a worker is logged by whoever started it. */
export function logBugs(workspace: string, where: string): void {
  const log = (error: unknown): void => logBug(workspace, where, error);
  onBug(log);
  if (isMainThread) process.on('uncaughtExceptionMonitor', log);
}

export function logBug(workspace: string, where: string, error: unknown): void {
  const { cause } = Object(error) as Error;
  append(workspace, where, [...traceOf(error), ...(cause ? ['caused by', ...traceOf(cause)] : [])]);
}

/** For one of Electron's processes, which leaves no stack if it crashes. */
export function logEnding(workspace: string, kind: string, ending: { reason: string; exitCode: number }): void {
  if (ending.reason !== 'clean-exit') append(workspace, `${kind} process`, [`${ending.reason} (${ending.exitCode})`]);
}

function append(workspace: string, where: string, details: string[]): void {
  const system = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
  const lines = [`${new Date().toISOString()} ${where}, Jianjin ${VERSION} on ${system}`, ...details];
  try {
    mkdirSync(workspace, { recursive: true });
    appendFileSync(bugLogPath(workspace), `${lines.join('\n')}\n\n`);
    const log = readBugLog(workspace);
    if (log.length > MOST_BYTES)
      writeFileSync(bugLogPath(workspace), log.slice(log.indexOf('\n\n', log.length - MOST_BYTES / 2) + 2));
  } catch {
    // A log that can't be written must not hide the bug itself.
  }
}

export function readBugLog(workspace: string): string {
  return existsSync(bugLogPath(workspace)) ? readFileSync(bugLogPath(workspace), 'utf8') : '';
}

function traceOf(error: unknown): string[] {
  const { name = '', code = '', message = '', stack = '' } = Object(error) as Partial<NodeJS.ErrnoException>;
  const frames = String(stack)
    .replace(message, '')
    .replaceAll('\\', '/')
    .split('\n')
    .flatMap((line) => {
      const [place, caller] = [PLACE, CALLER].map((pattern) => pattern.exec(line)?.[1]);
      return place ? `    at ${caller ? `${caller} ` : ''}${place}` : [];
    });
  return [[KIND.exec(name)?.[0] ?? 'Unknown', CODE.exec(code)?.[0]].join(' ').trim(), ...frames.slice(0, MOST_FRAMES)];
}
