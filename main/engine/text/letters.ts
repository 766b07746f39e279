// A sentence less its marks and spaces, by which copies of it are known however they are punctuated or disguised.
import type { Sentence } from './sentences.ts';

export interface Lettered extends Pick<Sentence, 'start' | 'end' | 'text' | 'paragraph'> {
  /** Its letters and digits, in one width and case. */
  letters: string;
}

/** Most sentences hold nothing but these and common characters, and are spared the slower patterns. */
const COMMON_MARKS = /[\s!-/:-@，。、：；！？“”‘’「」『』《》（）…—]+/g;
const UNCOMMON = /[^一-鿿]+/g;

export function lettered({ start, end, text, paragraph }: Sentence): Lettered {
  const bare = text.replace(COMMON_MARKS, '');
  const letters = bare.search(UNCOMMON) < 0 ? bare : bare.replace(UNCOMMON, folded);
  return { start, end, text, paragraph, letters };
}

function folded(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}]/gu, '')
    .normalize('NFKC')
    .toLowerCase();
}
