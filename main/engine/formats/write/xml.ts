export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Characters that XML 1.0 has no way to hold, and the other control characters, which its readers mistake. */
const FORBIDDEN = /[^\P{Cc}\t]|[\p{Cs}\ufffe\uffff]/gu;

export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replace(FORBIDDEN, '\ufffd');
}

export function openTag(name: string, attributes: Record<string, string | number> = {}): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeText(String(value).replace(/[\t\r\n]/g, ' ')).replaceAll('"', '&quot;')}"`,
  );
  return `<${name}${written.join('')}>`;
}

export function element(name: string, text: string, attributes?: Record<string, string | number>): string {
  return `${openTag(name, attributes)}${escapeText(text)}</${name}>`;
}
