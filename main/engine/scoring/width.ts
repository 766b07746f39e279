/** With fewer sentences, the bootstrap has too little to go on. */
export const LEAST_SENTENCES = 10;

/** How many more sentences bring an interval to `margin` on either side. Its width falls as the root of their number. */
export function moreSentencesFor(margin: number, [low, high]: [number, number], sentences: number): number {
  return Math.max(0, Math.ceil(sentences * ((high - low) / (2 * margin)) ** 2) - sentences);
}
