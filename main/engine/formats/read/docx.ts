// The body of a Word document as it reads with tracked changes accepted. Headers, footnotes and comments are
// other parts, and stay out. This walks the XML itself because converters drop words set with a phonetic guide.
import { posix } from 'node:path';
import type { Archive } from './archive.ts';
import { blockOf, sizeOf, type Block, type Picture, type Piece } from './blocks.ts';
import { elements, walkXml, type Attributes } from './tags.ts';

/** A phonetic guide, deleted and moved text, an older copy of a text box, tab stops, and former formatting. */
const UNREAD = new Set(['w:rt', 'w:del', 'w:moveFrom', 'mc:Fallback', 'w:tabs', 'w:pPrChange', 'w:rPrChange']);
const CHARACTERS = new Map([
  ['w:tab', '\t'],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
]);
/** In the units of drawings, 12,700 to a point. */
const LINE_HEIGHT = 12 * 12_700;

interface Style {
  level?: number;
  isHidden?: boolean;
}

/** The part that holds the body, if this is a Word document. */
export function docxBody(archive: Archive): string | undefined {
  const body = relatedPart(archive, '', 'officeDocument') ?? 'word/document.xml';
  return body.startsWith('word/') && archive.has(body) ? body : undefined;
}

export function docxBlocks(archive: Archive, body: string): Block[] {
  const stylesPart = relatedPart(archive, body, 'styles') ?? 'word/styles.xml';
  const styles = stylesOf(archive.has(stylesPart) ? archive.text(stylesPart) : '');
  const paragraphs: (Style & { pieces: Piece[] })[] = [];
  let paragraph: (typeof paragraphs)[number] = { pieces: [] };
  let run: Style = {};
  let picture: Picture = { alt: '' };
  let [unread, inText] = [0, false];

  function add(piece: Piece): void {
    if (!run.isHidden) paragraph.pieces.push(piece);
  }
  function open(name: string, attributes: Attributes): (() => void) | undefined {
    if (UNREAD.has(name) && ++unread) return () => unread--;
    if (unread > 0) return undefined;
    // A text box holds paragraphs inside a run, and a phonetic guide holds runs.
    const outer = { paragraph, run };
    const style = styles.get(attributes['w:val'] ?? '');
    const character = CHARACTERS.get(name);
    if (character) add(character);
    else if (name === 'w:p') paragraphs.push((paragraph = { pieces: [], isHidden: run.isHidden }));
    else if (name === 'w:pStyle') Object.assign(paragraph, style);
    else if (name === 'w:outlineLvl') paragraph.level = outlineLevel(attributes);
    else if (name === 'w:r') run = { isHidden: run.isHidden ?? paragraph.isHidden };
    // The formatting of a paragraph's own mark applies to no run.
    else if (name === 'w:pPr') run = {};
    else if (name === 'w:rStyle') run.isHidden = style?.isHidden ?? run.isHidden;
    else if (name === 'w:vanish') run.isHidden = isOn(attributes);
    else if (name === 'wp:inline') add((picture = { alt: '' }));
    else if (name === 'wp:anchor') picture = { alt: '' };
    else if (name === 'wp:extent') picture.size = sizeOf(Number(attributes.cy) / LINE_HEIGHT) ?? 'figure';
    else if (name === 'wp:docPr') picture.alt = attributes.descr ?? '';
    inText = name === 'w:t';
    return () => {
      inText = false;
      ({ paragraph, run } = outer);
    };
  }

  walkXml(archive.text(body), { open, text: (text) => inText && add(text) });
  return paragraphs.map(({ pieces, level = 0 }) => blockOf(pieces, level));
}

/** The part that another names in this role. The package itself is the part without a name. */
function relatedPart(archive: Archive, part: string, role: string): string | undefined {
  const folder = posix.dirname(part);
  const list = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const relations = archive.has(list) ? elements(archive.text(list), 'Relationship') : [];
  const target = relations.find(({ Type }) => Type?.endsWith(`/${role}`))?.Target;
  return target && posix.resolve('/', folder, target).slice(1);
}

/** A style's id depends on Word's language, but its name and outline level do not. */
function stylesOf(xml: string): Map<string, Style> {
  const styles = new Map<string, Style>([1, 2, 3, 4, 5, 6].map((level) => [`Heading${level}`, { level }]));
  let style: Style = {};
  function open(name: string, attributes: Attributes): undefined {
    const { 'w:styleId': id = '', 'w:val': value = '' } = attributes;
    if (name === 'w:style') styles.set(id, (style = styles.get(id) ?? {}));
    if (name === 'w:outlineLvl') style.level = outlineLevel(attributes);
    if (name === 'w:vanish') style.isHidden = isOn(attributes);
    if (name === 'w:basedOn' && styles.get(value)?.isHidden) style.isHidden = true;
    const named = name === 'w:name' && /^heading (\d)$/i.exec(value);
    if (named) style.level = Number(named[1]);
  }
  walkXml(xml, { open });
  return styles;
}

function isOn({ 'w:val': value = 'on' }: Attributes): boolean {
  return !['0', 'false', 'off'].includes(value);
}

/** Word counts from 0, and writes 9 for body text. */
function outlineLevel(attributes: Attributes): number {
  const level = Number(attributes['w:val']);
  return level < 9 ? level + 1 : 0;
}
