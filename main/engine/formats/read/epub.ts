import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { fileProblems } from '../../errors/files.ts';
import type { Archive } from './archive.ts';
import { decode } from './decode.ts';
import { htmlBlocks, type Extracted } from './html.ts';
import { elements } from './tags.ts';

export const EPUB_CONTAINER = 'META-INF/container.xml';
const EPUB_ENCRYPTION = 'META-INF/encryption.xml';

/** The paragraphs of an EPUB's pages, in the order of its spine. */
export function epubBlocks(archive: Archive): Extracted {
  const pages = spineOf(archive);
  // Embedded fonts are often listed here too, and do no harm.
  const locked = archive.has(EPUB_ENCRYPTION) ? elements(archive.text(EPUB_ENCRYPTION), 'CipherReference') : [];
  if (locked.some(({ URI = '' }) => pages.includes(unescape(URI)))) throw fileProblems.epubLocked(archive.name);
  return htmlBlocks(archive.read(pages).map((page, at) => ({ path: pages[at], html: decode(page).text })));
}

function spineOf(archive: Archive): string[] {
  const packagePath = elements(archive.text(EPUB_CONTAINER), 'rootfile')[0]?.['full-path'];
  if (!packagePath) throw fileProblems.archiveDamaged(archive.name);
  const description = archive.text(packagePath);
  const manifest = new Map(elements(description, 'item').map((item) => [item.id, item]));
  return elements(description, 'itemref').flatMap(({ idref }) => {
    const item = manifest.get(idref);
    if (!item?.href) throw fileProblems.archiveDamaged(archive.name);
    if (item['media-type']?.startsWith('image/')) return [];
    return posix.join(posix.dirname(packagePath), unescape(item.href));
  });
}
