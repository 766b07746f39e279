// Small, vertical and half-width punctuation, as Big5 and vertical typesetting leave it.

const VARIANT = /[\ufe10-\ufe19\ufe30-\ufe48\ufe50-\ufe5e\uff61-\uff64]/g;
/** NFKC would make several dots of these. Big5 texts use the two-dot leader as their colon. */
const DOTTED: Partial<Record<string, string>> = { '︙': '…', '︰': '：' };

/** The same text, unit for unit, with each such mark in its ordinary full-width form. */
export function withOrdinaryMarks(text: string): string {
  return text.replace(VARIANT, (variant) => {
    const mark = DOTTED[variant] ?? variant.normalize('NFKC');
    return mark <= '~' ? String.fromCharCode(mark.charCodeAt(0) + 0xfee0) : mark;
  });
}
