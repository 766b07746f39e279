import { uposOf } from '../../text/upos.ts';
import { unspaced, type Document, type TaggedSentence, type BookWord } from '../document.ts';
import { provenanceAttributes } from '../provenance.ts';

export async function* writeConllu(document: Document): AsyncGenerator<string> {
  const details = Object.entries({ title: document.name, ...document.details });
  yield comment('newdoc id', document.id);
  for (const [key, value] of [...details, ...provenanceAttributes(document.provenance)]) {
    if (value) yield comment(`meta::${key}`, value);
  }
  for await (const sentence of document.sentences) yield block(sentence, document);
}

function block(
  { words, number, chapter, opensChapter, opensParagraph }: TaggedSentence,
  { id, upos }: Document,
): string {
  const text = words.map(({ word, spaceAfter }) => formOf(unspaced(word)) + (spaceAfter ? ' ' : '')).join('');
  return [
    opensChapter && chapter.number > 0 ? comment('chapter', `${chapter.number} ${chapter.title}`) : '',
    opensParagraph ? '# newpar\n' : '',
    comment('sent_id', `${id}-${number}`),
    comment('text', text),
    ...words.map((word, index) => row(word, index, uposOf(word.tag, upos))),
    '\n',
  ].join('');
}

function row({ word, tag, start, end, spaceAfter }: BookWord, index: number, upos: string): string {
  const misc = `${spaceAfter ? '' : 'SpaceAfter=No|'}TokenRange=${start}:${end}`;
  return `${[index + 1, formOf(unspaced(word)), '_', upos, tag || '_', '_', '_', '_', '_', misc].join('\t')}\n`;
}

function comment(key: string, value: string): string {
  return `# ${key} = ${formOf(value.replace(/\s+/g, ' ').trim())}\n`;
}

/**
 * The format demands NFC, and its validator refuses U+FFFD and takes some control characters for spaces. Those
 * become 〓, the printer's mark for a missing character. TokenRange finds the original.
 */
function formOf(text: string): string {
  return text.normalize('NFC').replace(/[\p{Cc}\ufffd]/gu, '〓');
}
