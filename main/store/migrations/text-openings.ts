/** A folder of poems has thousands of texts of one length, and each is looked for among the others. */
export const textOpenings = `
  CREATE INDEX texts_by_opening ON book_texts (length(text), substr(text, 1, 64)) WHERE start = 0;
`;
