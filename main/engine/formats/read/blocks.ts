import type { Source } from '../../text/lines.ts';

/** A paragraph of a document, with its heading level or 0. */
export interface Block {
  text: string;
  level: number;
}

/** The text extracted from a document, which offsets index: its paragraphs, one a line. */
export function sourceOf(blocks: Block[]): Source {
  const kept = blocks.filter(({ text }) => /\S/.test(text));
  const headings = new Map<number, number>();
  let at = 0;
  for (const { text, level } of kept) {
    if (level > 0) headings.set(at, level);
    at += text.length + 1;
  }
  return { text: kept.map(({ text }) => `${text}\n`).join(''), markup: 'none', headings };
}
