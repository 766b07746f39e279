// Counts the words of a book's CSV export, with none of the product's code, to check the Words screen against.
import { parse } from 'csv-parse/sync';

export function recount(csv: string) {
  const [headings, ...rows] = parse(csv, { bom: true });
  const columns = ['chapter', 'paragraph', 'sentence', 'word', 'tag'].map((name) => headings.indexOf(name));
  const tokens = rows.map((row) => {
    const [chapter, paragraph, sentence, word, tag] = columns.map((at) => row[at]);
    return { chapter: Number(chapter), sentence: `${chapter} ${paragraph} ${sentence}`, word, tag };
  });
  const isWord = ({ word }) => /[\p{L}\p{N}\p{Co}〓]/u.test(word);
  const words = tokens.filter(isWord);

  return {
    /** A row for each chapter: its number, its size, and the count of each listed word. */
    chapterTable(list: string[]) {
      const table = new Map();
      for (const { chapter, word } of words) {
        if (!table.has(chapter)) table.set(chapter, [chapter, 0, ...list.map(() => 0)]);
        table.get(chapter)[1]++;
        if (list.includes(word)) table.get(chapter)[2 + list.indexOf(word)]++;
      }
      return [...table.values()];
    },

    /** Each of these prepositions that has a verb in its clause after 1 to 6 words, with the first such verb. */
    beforeVerbs(prepositions: string[]) {
      return tokens.flatMap(({ word, tag, sentence }, at) => {
        if (tag !== 'p' || !prepositions.includes(word)) return [];
        for (const [between, next] of tokens.slice(at + 1, at + 8).entries()) {
          if (next.sentence !== sentence || (!isWord(next) && /[，；：。！？…—,;:.!?]/.test(next.word))) break;
          if (between > 0 && next.tag.startsWith('v')) return [[word, next.word]];
        }
        return [];
      });
    },

    /** The chapters from 1 to `last` against those after them. */
    keywords(last: number, tags: string[]) {
      const sizes = [0, 0];
      const counts = new Map();
      for (const { chapter, word, tag } of words.filter(({ chapter }) => chapter > 0)) {
        const side = chapter <= last ? 0 : 1;
        sizes[side]++;
        if (!tags.includes(tag)) continue;
        if (!counts.has(word)) counts.set(word, [0, 0]);
        counts.get(word)[side]++;
      }
      return new Map([...counts].map(([word, [a, b]]) => [word, keyword(a, b, sizes[0], sizes[1])]));
    },
  };
}

function keyword(a: number, b: number, c: number, d: number) {
  const xLogX = (x) => (x === 0 ? 0 : x * Math.log(x));
  return {
    count: a,
    words: c,
    reference_count: b,
    reference_words: d,
    log_likelihood:
      2 * (xLogX(a) + xLogX(b) - xLogX(a + b) - a * Math.log(c) - b * Math.log(d) + (a + b) * Math.log(c + d)),
    log_ratio: Math.log2(Math.max(a, 0.5)) - Math.log2(Math.max(b, 0.5)) + Math.log2(d / c),
  };
}
