export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Characters that XML 1.0 has no way to hold, and the other control characters, which its readers mistake. */
const FORBIDDEN = /[^\P{Cc}\t]|[\p{Cs}\ufffe\uffff]/gu;

/** Most text needs no escaping, which this tells several times as fast. */
const PLAIN = /^[ !#-%'-;=?-~\xa0-\ud7ff\ue000-\ufffd]*$/;

const isPlain = (text: string): boolean => PLAIN.test(text);

export function escapeText(text: string): string {
  if (isPlain(text)) return text;
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replace(FORBIDDEN, '\ufffd');
}

function escapeAttribute(value: string): string {
  return isPlain(value) ? value : escapeText(value.replace(/[\t\r\n]/g, ' ')).replaceAll('"', '&quot;');
}

export function openTag(name: string, attributes: Record<string, string | number> = {}): string {
  let tag = `<${name}`;
  for (const key in attributes) tag += ` ${key}="${escapeAttribute(String(attributes[key]))}"`;
  return `${tag}>`;
}

export function element(name: string, text: string, attributes?: Record<string, string | number>): string {
  return `${openTag(name, attributes)}${escapeText(text)}</${name}>`;
}
