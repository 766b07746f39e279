// A character that the publisher's fonts lacked is set as a small picture among the others.

/** The printer's sign for a character that is missing. */
const GETA = '〓';
/** The character itself, or an account of its parts, such as 木+巢. */
const NAMES_CHARACTER = /^(?:[^\0-\xff]|(?=.*\p{Script=Han})[^\s。，]{2,12})$/u;
const NAMES_PICTURE = /^[图圖]$|[图圖][片像形]|[插配字][图圖]|[僻造缺外难難罕怪]字|\.\w{3}/;

/** What stands in the text for such a picture. */
export function characterFor(alt: string): string {
  return namesCharacter(alt) ? alt.trim() : GETA;
}

export function namesCharacter(alt: string): boolean {
  return NAMES_CHARACTER.test(alt.trim()) && !NAMES_PICTURE.test(alt);
}
