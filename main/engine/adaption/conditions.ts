// Lines 7 to 14 of Algorithm 1.
import type { Labelled } from './labelled.ts';
import type { TargetLexicon } from './lexicon.ts';

/** How many sentences fail each condition. One sentence may fail several. */
export type Rejections = Record<'oov' | 'lexicon' | 'confidence', number>;

export function applyConditions(
  corpus: Labelled[],
  iteration: number,
  lexicon: TargetLexicon,
  threshold: number,
): { eligible: Labelled[]; rejected: Rejections } {
  const rejected = { oov: 0, lexicon: 0, confidence: 0 };
  const eligible = corpus.filter(({ words, confidence }) => {
    const unknown = words.filter(({ oov }) => oov);
    const isNear = unknown.length <= iteration; // C_oov
    const isListed = unknown.every((word) => lexicon.has(word)); // C_lex
    const isSure = confidence >= threshold; // C_conf
    if (!isNear) rejected.oov++;
    if (!isListed) rejected.lexicon++;
    if (!isSure) rejected.confidence++;
    return isNear && isListed && isSure;
  });
  return { eligible, rejected };
}
