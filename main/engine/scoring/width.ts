import type { Estimate } from './intervals.ts';

/** With fewer sentences, the bootstrap has too little to go on. */
export const LEAST_SENTENCES = 10;

/** How many more sentences bring both ends of F1's interval within `margin` of it. It narrows as the root of their number. */
export function moreSentencesFor(margin: number, { f1, intervals }: Estimate, sentences: number): number {
  const reach = Math.max(...intervals.f1.map((end) => Math.abs(end - f1)));
  return Math.max(0, Math.ceil(sentences * (reach / margin) ** 2) - sentences);
}
