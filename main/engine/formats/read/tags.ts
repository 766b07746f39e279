// Walks HTML or XML. The library's parser searches all open elements at each tag, which is quadratic in a page that
// never closes them, so this keeps its own account of them over the library's tokenizer.
import { Tokenizer } from 'htmlparser2';

export type Attributes = Partial<Record<string, string>>;

export interface Visitor {
  /** What it returns is called where the element ends, whether or not the file says so. */
  open: (name: string, attributes: Attributes) => (() => void) | undefined;
  text?: (text: string) => void;
}

interface Element {
  name: string;
  /** The innermost block among it and those around it. */
  block: string;
  close?: () => void;
}

export const HTML_BLOCK =
  /^(address|article|aside|blockquote|body|caption|center|d[dlt]|div|figcaption|figure|footer|h[1-6]|header|li|main|nav|[ou]l|p|pre|section|table|t[dhr])$/;
const VOID = /^(area|base|br|col|embed|frame|hr|img|input|link|meta|param|source|track|wbr)$/;
/** Of each pair, an element of the first kind ends a block of the second that was left open. */
const ENDS_BLOCK: [RegExp, RegExp][] = [
  [/^(p|h\d|li|d[dt]|t[dhr])$/, /^p$/],
  [/^h\d$/, /^h\d$/],
  [/^li$/, /^li$/],
  [/^d[dt]$/, /^d[dt]$/],
  [/^t[dhr]$/, /^t[dh]$/],
  [/^tr$/, /^tr$/],
];

class OpenElements {
  readonly #stack: Element[] = [];
  readonly #counts = new Map<string, number>();

  get block(): string {
    return this.#stack.at(-1)?.block ?? '';
  }

  push(name: string, close?: () => void): void {
    this.#stack.push({ name, close, block: HTML_BLOCK.test(name) ? name : this.block });
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** Ends the innermost element of this name, with all that is open inside it, and says whether there was one. */
  close(name: string): boolean {
    if (!this.#counts.get(name)) return false;
    while (this.#pop() !== name);
    return true;
  }

  closeAll(): void {
    while (this.#stack.length > 0) this.#pop();
  }

  #pop(): string {
    const [{ name, close }] = this.#stack.splice(-1);
    this.#counts.set(name, (this.#counts.get(name) ?? 0) - 1);
    close?.();
    return name;
  }
}

export function walkXml(xml: string, visitor: Visitor): void {
  const open = new OpenElements();
  tokenize(xml, true, {
    start: (name, attributes) => open.push(name, visitor.open(name, attributes)),
    end: (name) => open.close(name),
    text: visitor.text,
  });
  open.closeAll();
}

/** Names are in lower case. */
export function walkHtml(html: string, visitor: Visitor): void {
  const open = new OpenElements();
  function start(name: string, attributes: Attributes): void {
    for (const [kind, ended] of ENDS_BLOCK) if (kind.test(name) && ended.test(open.block)) open.close(open.block);
    if (name === 'a') open.close('a');
    if (name === 'rt' || name === 'rp') for (const guide of ['rt', 'rp']) open.close(guide);
    open.push(name, visitor.open(name, attributes));
    if (VOID.test(name)) open.close(name);
  }
  function end(name: string): void {
    const wasOpen = open.close(/^h\d$/.test(name) && /^h\d$/.test(open.block) ? open.block : name);
    if (!wasOpen && (name === 'p' || name === 'br')) start('br', {});
  }
  tokenize(html, false, { start, end, text: visitor.text });
  open.closeAll();
}

/** The attributes of each element with this name, whatever its namespace prefix. */
export function elements(xml: string, localName: string): Attributes[] {
  const found: Attributes[] = [];
  function start(name: string, attributes: Attributes): void {
    if (name.split(':').at(-1) === localName) found.push(attributes);
  }
  tokenize(xml, true, { start });
  return found;
}

interface Tags extends Pick<Visitor, 'text'> {
  start: (name: string, attributes: Attributes) => void;
  end?: (name: string) => void;
}

function tokenize(source: string, xmlMode: boolean, { start, end, text }: Tags): void {
  const nameAt = (from: number, to: number): string =>
    xmlMode ? source.slice(from, to) : source.slice(from, to).toLowerCase();
  const ignore = (): void => undefined;
  let [name, key, value] = ['', '', ''];
  let attributes: Attributes = {};
  const tokenizer = new Tokenizer(
    { xmlMode, recognizeSelfClosing: true },
    {
      onopentagname: (from, to) => ([name, attributes] = [nameAt(from, to), {}]),
      onattribname: (from, to) => ([key, value] = [nameAt(from, to), '']),
      onattribdata: (from, to) => (value += source.slice(from, to)),
      onattribentity: (point) => (value += String.fromCodePoint(point)),
      onattribend: () => (attributes[key] ??= value),
      onopentagend: () => start(name, attributes),
      onselfclosingtag() {
        start(name, attributes);
        if (xmlMode || !VOID.test(name)) end?.(name);
      },
      onclosetag: (from, to) => end?.(nameAt(from, to)),
      ontext: (from, to) => text?.(source.slice(from, to)),
      ontextentity: (point) => text?.(String.fromCodePoint(point)),
      oncdata: (from, to, closing) => text?.(source.slice(from, to - closing)),
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}
