// The body of a Word document as it reads with tracked changes accepted. Headers, footnotes and comments are
// other parts, and stay out. This walks the XML itself because converters drop words set with a phonetic guide.
import { Parser } from 'htmlparser2';
import type { Archive } from './archive.ts';
import type { Block } from './blocks.ts';

export const DOCX_BODY = 'word/document.xml';
const DOCX_STYLES = 'word/styles.xml';

/** A phonetic guide, deleted and moved text, an older copy of a text box, tab stops, and former formatting. */
const UNREAD = new Set(['w:rt', 'w:del', 'w:moveFrom', 'mc:Fallback', 'w:tabs', 'w:pPrChange']);
const CHARACTERS = new Map([
  ['w:tab', '\t'],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
]);

export function docxBlocks(archive: Archive): Block[] {
  const styles = headingStyles(archive.has(DOCX_STYLES) ? archive.text(DOCX_STYLES) : '');
  const blocks: Block[] = [];
  // A text box holds paragraphs inside a paragraph.
  const open: Block[] = [];
  let unread = 0;
  let inText = false;

  function onopentag(name: string, attributes: Record<string, string>): void {
    if (UNREAD.has(name)) unread++;
    if (name === 'w:p') {
      open.push({ text: '', level: 0 });
      blocks.push(open[open.length - 1]);
    }
    const block = open.at(-1);
    if (unread > 0 || !block) return;
    inText = name === 'w:t';
    block.text += CHARACTERS.get(name) ?? '';
    if (name === 'w:pStyle') block.level = styles.get(attributes['w:val']) ?? 0;
    if (name === 'w:outlineLvl') block.level = outlineLevel(attributes);
  }
  function onclosetag(name: string): void {
    if (UNREAD.has(name)) unread--;
    if (name === 'w:p') open.pop();
    inText = false;
  }
  function ontext(text: string): void {
    if (inText) open[open.length - 1].text += text;
  }

  new Parser({ onopentag, onclosetag, ontext }, { xmlMode: true }).end(archive.text(DOCX_BODY));
  return blocks;
}

/** A style's id depends on Word's language, but its name and outline level do not. */
function headingStyles(xml: string): Map<string, number> {
  const levels = new Map([1, 2, 3, 4, 5, 6].map((level) => [`Heading${level}`, level]));
  let id = '';
  function onopentag(name: string, attributes: Record<string, string>): void {
    if (name === 'w:style') id = attributes['w:styleId'];
    if (name === 'w:outlineLvl') levels.set(id, outlineLevel(attributes));
    const named = name === 'w:name' && /^heading (\d)$/i.exec(attributes['w:val']);
    if (named) levels.set(id, Number(named[1]));
  }
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return levels;
}

/** Word counts from 0, and writes 9 for body text. */
function outlineLevel(attributes: Record<string, string>): number {
  const level = Number(attributes['w:val']);
  return level < 9 ? level + 1 : 0;
}
