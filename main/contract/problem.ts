import type { Wording } from '../engine/errors/problem.ts';

export type { Wording };

/** An error in the form in which it crosses between threads and to the page. */
export interface Failure {
  code: string;
  wording: Wording;
}

/** A `Problem` keeps its wording. Anything else is a bug, and is worded as one. */
export function failureOf(error: unknown): Failure {
  const { code, wording, message = String(error) } = Object(error) as Partial<Failure & Error>;
  if (code && wording) return { code, wording };
  return {
    code: 'unexpected',
    wording: {
      en: `Something went wrong inside Jianjin (${message}). Try again, and report it if it happens again.`,
      zh: `渐进内部出错（${message}）。请重试；如果再次出现，请报告此问题。`,
    },
  };
}
