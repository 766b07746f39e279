import { fileProblems } from '../../errors/files.ts';
import type { TaggedWord } from '../../text/tokens.ts';

export type TagColumn = 'upos' | 'xpos';

interface ConlluRow {
  where: string;
  form: string;
  upos: string;
  xpos: string;
}

const UNSET = '_';

export function isConllu(lines: string[]): boolean {
  const first = lines.find((line) => line.trim() && !line.startsWith('#'));
  return /^1(-\d+)?\t[^\t]*\t/.test(first ?? '');
}

export function parseConllu(lines: string[], name: string, column?: TagColumn): TaggedWord[][] {
  const sentences = rowsBySentence(lines, name);
  const isFilled = (candidate: TagColumn): boolean =>
    sentences.some((rows) => rows.some((row) => row[candidate] !== UNSET));
  const chosen = column ?? (['xpos', 'upos'] as const).find(isFilled);

  return sentences.map((rows) =>
    rows.flatMap((row) => {
      const tag = chosen ? row[chosen] : '';
      if (chosen && tag === UNSET) throw fileProblems.conlluTagMissing(row.where, chosen.toUpperCase());
      // CoNLL-U allows a space inside a word; to the tagger white space always ends one.
      return row.form.split(/\s+/).map((word) => ({ word, tag }));
    }),
  );
}

function rowsBySentence(lines: string[], name: string): ConlluRow[][] {
  const sentences: ConlluRow[][] = [[]];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('#')) continue;
    if (!line.trim()) {
      sentences.push([]);
      continue;
    }
    const where = `${name}:${index + 1}`;
    const fields = line.trim().split('\t');
    const [id, form, , upos, xpos] = fields.map((field) => field.trim());
    if (fields.length !== 10 || !/^\d+([-.]\d+)?$/.test(id) || !form) throw fileProblems.conlluBadLine(where);
    // Ranges (1-2) and empty nodes (1.1) are not words.
    if (/^\d+$/.test(id))
      sentences[sentences.length - 1].push({ where, form, upos: upos || UNSET, xpos: xpos || UNSET });
  }
  return sentences.filter((rows) => rows.length > 0);
}
