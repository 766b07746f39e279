import type { Wording } from '../engine/errors/problem.ts';

export type { Wording };

/** An error in the form in which it crosses between threads and to the page. */
export interface Failure {
  code: string;
  wording: Wording;
}

export const BUG: Wording = {
  en: 'Something went wrong inside Jianjin. Try again. If it happens again, please report it with the log of bugs.',
  zh: '渐进内部出错。请重试；如果再次出现，请附上错误日志报告此问题。',
};

let logBug: ((error: unknown) => void) | undefined;

/** Each thread and page says once where its bugs go. */
export function onBug(listener: (error: unknown) => void): void {
  logBug = listener;
}

/** A `Problem` keeps its wording. Anything else is a bug, which is logged here, where it loses its stack. */
export function failureOf(error: unknown): Failure {
  const { code, wording } = Object(error) as Partial<Failure>;
  if (code && wording) return { code, wording };
  logBug?.(error);
  return { code: 'unexpected', wording: BUG };
}
