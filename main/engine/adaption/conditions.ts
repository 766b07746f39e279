// Lines 6 to 14 of Algorithm 1.
import type { Labelled } from './labelled.ts';
import type { TargetLexicon } from './lexicon.ts';
import type { Condition } from './settings.ts';

/** How many sentences fail each condition. One sentence may fail several. */
export type Rejections = Record<Condition, number>;

export function applyConditions(
  corpus: Labelled[],
  iteration: number,
  lexicon: TargetLexicon,
  threshold: number,
  conditions: readonly Condition[],
): { eligible: Labelled[]; rejected: Rejections } {
  const rejected = { oov: 0, lexicon: 0, confidence: 0 };
  const eligible = corpus.filter(({ words, confidence }) => {
    const unknown = words.filter(({ oov }) => oov);
    const holds = {
      oov: unknown.length <= iteration, // C_oov
      lexicon: unknown.every((word) => lexicon.has(word)), // C_lex
      confidence: confidence >= threshold, // C_conf
    };
    const failed = conditions.filter((condition) => !holds[condition]);
    for (const condition of failed) rejected[condition]++;
    return failed.length === 0;
  });
  return { eligible, rejected };
}
