import { Parser } from 'htmlparser2';
import type { Block } from './blocks.ts';

const BREAKS =
  /^(address|article|aside|blockquote|body|br|caption|center|dd|div|dt|figcaption|footer|h[1-6]|header|hr|li|main|nav|p|pre|section|td|th|tr)$/;
/** What a reader doesn't see, and the pronunciation that ruby sets above the text. */
const UNREAD = /^(title|script|style|template|noscript|svg|rt|rp)$/;

/** The paragraphs of a web page as a browser would show them. */
export function htmlBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  let text = '';
  let level = 0;
  let unread = 0;
  let preformatted = 0;

  function onTag(name: string, step: 1 | -1): void {
    if (UNREAD.test(name)) unread += step;
    if (!BREAKS.test(name)) return;
    if (name === 'br' && level > 0) {
      text += ' ';
      return;
    }
    blocks.push({ text: preformatted > 0 ? text : collapseSpace(text), level });
    text = '';
    if (name === 'pre') preformatted += step;
    if (/^h\d$/.test(name)) level = step > 0 ? Number(name[1]) : 0;
  }

  new Parser(
    {
      onopentagname: (name) => onTag(name, 1),
      onclosetag: (name) => onTag(name, -1),
      ontext(piece) {
        if (unread === 0) text += piece;
      },
    },
    { recognizeSelfClosing: true, recognizeCDATA: true },
  ).end(html);
  return [...blocks, { text: collapseSpace(text), level }];
}

/** A line break in the source is a space between Latin words, and nothing in Chinese. */
function collapseSpace(text: string): string {
  return text.replace(/[ \t\r\n]+/g, (space: string, at: number) => {
    const around = text.charAt(at - 1) + text.charAt(at + space.length);
    return around.length < 2 || (/[\r\n]/.test(space) && !/^[!-~]{2}$/.test(around)) ? '' : ' ';
  });
}
