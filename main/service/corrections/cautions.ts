// Which occurrences a correction was not meant for. The user has looked at one, and means those that stand as it does.
import { isDeepStrictEqual } from 'node:util';
import type { OccurrenceGroup } from '../../contract/corrections.ts';
import type { Span, StringIndex } from '../../engine/text/offsets.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { CorrectedWord, TaggedWord } from '../../engine/text/tokens.ts';
import { isProperNoun } from '../../engine/text/upos.ts';
import type { Correction } from '../../store/corrections.ts';
import { shiftWords } from './corrections.ts';

type CutWord = Span<StringIndex> & TaggedWord;

/** How an occurrence reads now. Its spans count from its own start. */
interface Standing {
  words: string[];
  tags: string[];
  cut: Span<StringIndex>[];
  corrected: CorrectedWord[];
}

export function standingAt(span: Span<StringIndex>, tokens: CutWord[], correctedWords: CorrectedWord[]): Standing {
  const touched = tokens.filter((token) => overlap(token, span));
  const corrected = correctedWords.filter((word) => overlap(word, span));
  return {
    words: touched.map(({ word }) => word),
    tags: touched.map(({ tag }) => tag),
    cut: spansOf(shiftWords(touched, -span.start)),
    corrected: shiftWords(corrected, -span.start),
  };
}

export function isCutAs({ cut }: Standing, { correctedWords }: Correction): boolean {
  return isDeepStrictEqual(cut, spansOf(correctedWords));
}

export function cautioner(
  correction: Correction,
  origin: Standing,
  all: Standing[],
): (standing: Standing) => OccurrenceGroup['caution'] {
  const isCorrectedAlike = ({ corrected }: Standing): boolean => isDeepStrictEqual(corrected, origin.corrected);
  const agrees = (word: CorrectedWord): boolean =>
    correction.correctedWords.some(
      ({ start, end, tag }) => start === word.start && end === word.end && (!word.tag || word.tag === tag),
    );
  // A correction that was made in several places was kept from the others. One that was made only here may now spread.
  const places = origin.corrected.length > 0 ? all.filter(isCorrectedAlike).length : 0;
  const recuts = places === 1 || !isCutAs(origin, correction);
  // A common word may rightly have several tags. A name has one, whatever the model took it for.
  const isTaggedOtherwise = ({ tags }: Standing): boolean =>
    correction.correctedWords.some(({ tag }, at) => {
      const namesIt = isProperNoun(tag) && tag !== origin.tags[at];
      return tag && !namesIt && tags[at] !== tag && tags[at] !== origin.tags[at];
    });

  return (standing) => {
    const { cut, corrected } = standing;
    if (!isCorrectedAlike(standing) && !corrected.every(agrees)) return 'corrected';
    if (cut.some(({ start, end }) => start < 0 || end > correction.text.length)) return 'crosses';
    if (places > 1 && !isCorrectedAlike(standing)) return 'passedOver';
    if (recuts) return undefined;
    if (!isCutAs(standing, correction)) return 'otherCut';
    return places === 0 && isTaggedOtherwise(standing) ? 'otherTag' : undefined;
  };
}

function spansOf(words: Span<StringIndex>[]): Span<StringIndex>[] {
  return words.map(({ start, end }) => ({ start, end }));
}
