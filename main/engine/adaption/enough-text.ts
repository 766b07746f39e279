// Whether a text has enough Chinese to adapt to.
import { bookNotices, bookProblems } from '../errors/books.ts';
import type { Wording } from '../errors/problem.ts';
import { countMatches } from '../text/characters.ts';
import { linesOf, type Line, type Source } from '../text/lines.ts';

/** In Chinese characters. With fewer than the first nothing can be learned, and with fewer than the second little. */
const [LEAST, AMPLE] = [100, 2000];

/** `texts` are sentences or lines. */
export function checkEnoughChinese(name: string, texts: Iterable<{ text: string }>): void {
  const { chinese, foreign } = measure(texts, LEAST);
  if (chinese >= LEAST) return;
  throw (foreign > chinese ? bookProblems.tooLittleChinese : bookProblems.tooShortToAdapt)(name, chinese, LEAST);
}

export function littleToLearn(name: string, sources: Source[]): Wording[] {
  const { chinese } = measure(linesOfAll(sources), AMPLE);
  return chinese < AMPLE ? [bookNotices.littleToLearn(name, chinese)] : [];
}

export function* linesOfAll(sources: Source[]): Generator<Line> {
  for (const source of sources) yield* linesOf(source);
}

/** The Chinese characters of the lines that are in Chinese, until there are enough, and the letters of the others. */
function measure(texts: Iterable<{ text: string }>, enough: number): { chinese: number; foreign: number } {
  let [chinese, foreign] = [0, 0];
  for (const { text } of texts) {
    const han = countMatches(text, /\p{Script=Han}/gu);
    // A word of an alphabet counts as one character, and kana mark a line as Japanese.
    const others = countMatches(text, /[^\P{L}\p{Script=Han}]+/gu) + 3 * countMatches(text, /[ぁ-ヿ]/g);
    if (han < others) foreign += han + others;
    else if ((chinese += han) >= enough) break;
  }
  return { chinese, foreign };
}
