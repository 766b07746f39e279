// A corpus as a book: its words run together as text, a line of the corpus a paragraph, and are kept beside it.
import { countCodePoints } from '../text/characters.ts';
import type { GivenSentence, Source } from '../text/lines.ts';
import { boundaries } from '../text/sentences.ts';
import type { CorrectedWord, TaggedWord } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';

export function sourceOfCorpus(corpus: TaggedWord[][]): Source {
  const given: GivenSentence[] = [];
  let offset = 0;
  const lines = corpus.map((line, index) => {
    const { text, words } = runTogether(line);
    const ends = new Set(boundaries(text));
    let first = 0;
    // A sentence never ends inside one of the corpus's words.
    for (const [at, { end }] of words.entries()) {
      if (!ends.has(end)) continue;
      const { start } = words[first];
      const spaceAfter = at + 1 < words.length ? text.slice(end, words[at + 1].start) : '\n';
      const span = { start: offset, end: offset + countCodePoints(text, start, end) };
      const own = words
        .slice(first, at + 1)
        .map((word) => ({ ...word, start: word.start - start, end: word.end - start }));
      given.push({ ...span, text: text.slice(start, end), gaps: [], paragraph: index + 1, spaceAfter, words: own });
      [first, offset] = [at + 1, span.end + spaceAfter.length];
    }
    return `${text}\n`;
  });
  return { text: lines.join(''), markup: 'none', headings: new Map(), given };
}

/** A space stays between two words that would otherwise read as one piece, as two numbers would. */
function runTogether(line: TaggedWord[]): { text: string; words: CorrectedWord[] } {
  const pieceStarts = new Set(viewOf(line.map(({ word }) => word).join('')).starts);
  let [text, spaces] = ['', 0];
  const words = line.map(({ word, tag }) => {
    if (text && !pieceStarts.has(text.length - spaces)) [text, spaces] = [`${text} `, spaces + 1];
    const start = text.length;
    text += word;
    return { start, end: text.length, ...(tag && { tag }) };
  });
  return { text, words };
}
