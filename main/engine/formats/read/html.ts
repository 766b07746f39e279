// Web pages and an EPUB's pages as a browser would show them, less their notes.
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { blockOf, sizeOf, type Block, type Picture } from './blocks.ts';
import { markOf, withoutNotes, type Draft, type Mark, type Target } from './html-notes.ts';
import { HTML_BLOCK, walkHtml, type Attributes } from './tags.ts';

export interface Page {
  /** By which other pages link to it. */
  path: string;
  html: string;
}

export interface Extracted {
  blocks: Block[];
  /** How many paragraphs of notes were passed over. */
  notes: number;
}

/** What a reader doesn't see, and the pronunciation that ruby sets above the text. */
const UNREAD = /^(title|script|style|template|noscript|svg|rt|rp)$/;
const NOTE_ROLE = /(?:^|\s)(?:doc-|duokan-)?(?:(?:foot|end|rear)notes?(?:-content|-item)?|references)(?:\s|$)/;
const PIXELS_A_LINE = 16;
/** No note's mark has more pieces. */
const MAX_MARK_PIECES = 8;

export function htmlBlocks(pages: Page[]): Extracted {
  const drafts: Draft[] = [];
  const targets = new Map<string, Target>();
  for (const page of pages) new PageReader(page.path, drafts, targets).read(page.html);
  const { kept, notes } = withoutNotes(drafts, targets);
  const blocks = kept.map(({ pieces, level, preformatted }) => {
    const block = blockOf(pieces, level);
    return preformatted ? block : { ...block, text: collapseSpace(block.text) };
  });
  return { blocks, notes };
}

type Close = (() => void) | undefined;

class PageReader {
  readonly #path: string;
  readonly #drafts: Draft[];
  readonly #targets: Map<string, Target>;
  #pieces: Draft['pieces'] = [];
  #level = 0;
  /** How many elements of each kind are open. */
  readonly #inside = { unread: 0, pre: 0, note: 0, raised: 0 };

  constructor(path: string, drafts: Draft[], targets: Map<string, Target>) {
    this.#path = path;
    this.#drafts = drafts;
    this.#targets = targets;
  }

  read(html: string): void {
    walkHtml(html, {
      open: (name, attributes) => this.#open(name, attributes),
      text: (text) => {
        if (this.#inside.unread === 0) this.#pieces.push(text);
      },
    });
    this.#endBlock();
  }

  #open(name: string, attributes: Attributes): Close {
    const semantics = `${attributes['epub:type'] ?? ''} ${attributes.role ?? ''}`;
    const roles = `${semantics} ${attributes.class ?? ''}`;
    if (this.#inside.unread > 0) return undefined;
    if (isUnread(name, attributes, semantics)) return this.#enter('unread');
    const isBlock = HTML_BLOCK.test(name);
    const isNote = NOTE_ROLE.test(isBlock ? roles : name === 'span' ? semantics : '');
    const closers = [
      isNote ? this.#openNote() : undefined,
      name === 'pre' ? this.#openPre() : undefined,
      isBlock ? this.#openBlock(name) : this.#openInline(name, attributes, roles),
    ];
    const target = this.#addTarget(attributes);
    return () => {
      for (const close of closers.reverse()) close?.();
      if (target && isBlock) target.last = this.#drafts.length - 1;
    };
  }

  #enter(kind: 'unread' | 'pre' | 'note' | 'raised', onLeaving?: () => void): Close {
    this.#inside[kind]++;
    return () => {
      onLeaving?.();
      this.#inside[kind]--;
    };
  }

  /** A note may stand in the middle of the paragraph that it explains, which then goes on. */
  #openNote(): Close {
    const around = this.#pieces;
    this.#pieces = [];
    return this.#enter('note', () => {
      this.#endBlock();
      this.#pieces = around;
    });
  }

  #openPre(): Close {
    this.#endBlock();
    return this.#enter('pre');
  }

  #openBlock(name: string): Close {
    this.#endBlock();
    const outerLevel = this.#level;
    if (/^h\d$/.test(name)) this.#level = Number(name[1]);
    return () => {
      this.#endBlock();
      this.#level = outerLevel;
    };
  }

  #openInline(name: string, attributes: Attributes, roles: string): Close {
    if (name === 'br' && this.#level > 0) this.#pieces.push(' ');
    else if (name === 'br' || name === 'hr') this.#endBlock();
    else if (name === 'img') this.#pieces.push(pictureOf(attributes, roles));

    const isRaised = name === 'sup' || /\b(sup|super\w*|noteref|duokan-footnote)\b/.test(roles);
    const href = name === 'a' ? attributes.href : undefined;
    const [pieces, from] = [this.#pieces, this.#pieces.length];
    const takeMark = (): void => {
      if (pieces !== this.#pieces || pieces.length - from > MAX_MARK_PIECES) return;
      const how = { isRaised: this.#inside.raised > 0, isDeclared: /noteref|duokan-footnote/.test(roles) };
      const mark = markOf(pieces.slice(from), href && addressOf(href, this.#path), how);
      if (mark) pieces.splice(from, MAX_MARK_PIECES, mark);
    };
    return isRaised ? this.#enter('raised', takeMark) : takeMark;
  }

  #addTarget({ id, name }: Attributes): Target | undefined {
    if (id === undefined && name === undefined) return undefined;
    const target = { first: this.#drafts.length, last: this.#drafts.length };
    for (const key of [id, name]) if (key) this.#targets.set(`${this.#path}#${key}`, target);
    return target;
  }

  #endBlock(): void {
    const pieces = this.#pieces;
    this.#pieces = [];
    if (pieces.every((piece) => typeof piece === 'string' && !/\S/.test(piece))) return;
    const { pre, note } = this.#inside;
    this.#drafts.push({ pieces, page: this.#path, level: this.#level, preformatted: pre > 0, isNote: note > 0 });
  }
}

function isUnread(name: string, { hidden, style = '', class: classes = '' }: Attributes, semantics: string): boolean {
  return (
    UNREAD.test(name) ||
    hidden !== undefined ||
    /display\s*:\s*none/i.test(style) ||
    (name === 'span' && /pagebreak/.test(semantics)) ||
    (name === 'nav' && /\b(toc|landmarks|page-list)\b/.test(semantics)) ||
    /\bmw-editsection\b/.test(classes)
  );
}

/** Several shops' editions keep a note in the attributes of an icon. */
function pictureOf({ alt = '', src = '', height = '', style = '' }: Attributes, roles: string): Picture | Mark {
  if (/note/i.test(`${roles} ${posix.basename(src)}`)) return { label: '', isCertain: true, isDeclared: true };
  const [, amount, unit] =
    /(?:^|[^-]height\s?:\s?)(\d*\.?\d+)(r?em|px|$)/.exec(height || ` ${style.slice(0, 200)}`) ?? [];
  const lines = Number(amount) / (unit?.endsWith('em') ? 1 : PIXELS_A_LINE);
  return { alt, size: sizeOf(lines) ?? (/inline|char|glyph|gaiji/i.test(roles) ? 'character' : undefined) };
}

function addressOf(href: string, page: string): string {
  const [path, id = ''] = href.split('#').map((part) => unescape(part));
  return `${path ? posix.join(posix.dirname(page), path) : page}#${id}`;
}

/** A line break in the source is a space between Latin words, and nothing in Chinese. */
function collapseSpace(text: string): string {
  return text.replace(/[ \t\r\n]+/g, (space: string, at: number) => {
    const around = text.charAt(at - 1) + text.charAt(at + space.length);
    return around.length < 2 || (/[\r\n]/.test(space) && !/^[!-~]{2}$/.test(around)) ? '' : ' ';
  });
}
