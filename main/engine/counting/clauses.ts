import { withOrdinaryMarks } from '../text/punctuation.ts';
import { hasContent } from '../text/view.ts';

/** Whether a word is a mark that ends a clause. The 、 of a list, quotation marks and brackets don't. */
export const endsClause = (word: string): boolean =>
  /[，；：。！？…—―．,;:.!?]/.test(withOrdinaryMarks(word)) && !hasContent(word);
