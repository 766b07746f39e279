// A JSON object a line, as the jsonl export writes it.
import { z } from 'zod';
import { corpusProblems } from '../../errors/corpora.ts';
import { type CorpusReader, firstLine, wordsIn } from './reader.ts';

const sentenceSchema = z.object({ tokens: z.array(z.object({ word: z.string(), tag: z.string().default('') })) });

export const jsonReader: CorpusReader = {
  recognises: (file) => /^(\{"|\{ ".+": |\[\s*[{["]\S|[{[]$)/.test(firstLine(file)),
  read: ({ lines, name }) =>
    lines.map((text, index) => {
      if (!text.trim()) return [];
      try {
        return sentenceSchema.parse(JSON.parse(text)).tokens.flatMap(({ word, tag }) => wordsIn(word, tag, index + 1));
      } catch {
        throw corpusProblems.corpusBadJson(`${name}:${index + 1}`);
      }
    }),
};
