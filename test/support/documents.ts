import { strToU8, zipSync } from 'fflate';

export const zipOf = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

export const pageOf = (body: string) =>
  `<!DOCTYPE html><html><head><title>标签页</title><style>p { margin: 0 }</style></head><body>${body}</body></html>`;

export const docxOf = (body: string, styles = '') =>
  zipOf({
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles>${styles}</w:styles>`,
  });

export const docxRun = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;

/** The pages are stored and named in the reverse of their reading order. */
export function epubOf(bodies: string[], extraParts: Record<string, string> = {}) {
  const pages = bodies.map((body, at) => ({ id: `p${at}`, file: `页 ${bodies.length - at}.xhtml`, body }));
  const items = pages.map(({ id, file }) => `<item id="${id}" href="text/${encodeURIComponent(file)}"/>`);
  const spine = pages.map(({ id }) => `<itemref idref="${id}"/>`);
  return zipOf({
    'META-INF/container.xml': '<container><rootfile full-path="book/content.opf"/></container>',
    'book/content.opf': `<package><manifest>${items.reverse().join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(pages.reverse().map(({ file, body }) => [`book/text/${file}`, pageOf(body)])),
    ...extraParts,
  });
}
