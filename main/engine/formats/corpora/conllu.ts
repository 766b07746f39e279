import { corpusProblems } from '../../errors/corpora.ts';
import { type CorpusFile, type CorpusReader, type TagColumn, wordsIn } from './reader.ts';

interface ConlluRow {
  line: number;
  form: string;
  upos: string;
  xpos: string;
}

const UNSET = '_';

export const conlluReader: CorpusReader = {
  recognises({ lines }) {
    const first = lines.find((line) => line.trim() && !line.startsWith('#'));
    return /^1(-\d+)?(\t[^\t]*){2}(\t[^\t\p{Script=Han}]*){5}/u.test(first ?? '');
  },
  read(file) {
    const sentences = rowsBySentence(file);
    const isFilled = (candidate: TagColumn): boolean =>
      sentences.some((rows) => rows.some((row) => row[candidate] !== UNSET));
    const chosen = file.column ?? (['xpos', 'upos'] as const).find(isFilled);

    return sentences.map((rows) =>
      rows.flatMap((row) => {
        const tag = chosen ? row[chosen] : '';
        if (chosen && tag === UNSET)
          throw corpusProblems.conlluTagMissing(`${file.name}:${row.line}`, chosen.toUpperCase());
        return wordsIn(row.form, tag, row.line);
      }),
    );
  },
};

function rowsBySentence({ lines, name }: CorpusFile): ConlluRow[][] {
  const sentences: ConlluRow[][] = [[]];
  for (const [index, text] of lines.entries()) {
    if (text.startsWith('#')) continue;
    if (!text.trim()) {
      sentences.push([]);
      continue;
    }
    const line = index + 1;
    const fields = text.trim().split('\t');
    const [id, form, , upos, xpos] = fields.map((field) => field.trim());
    if (fields.length !== 10 || !/^\d+([-.]\d+)?$/.test(id) || !form)
      throw corpusProblems.conlluBadLine(`${name}:${line}`);
    // Ranges (1-2) and empty nodes (1.1) are not words.
    if (/^\d+$/.test(id))
      sentences[sentences.length - 1].push({ line, form, upos: upos || UNSET, xpos: xpos || UNSET });
  }
  return sentences;
}
