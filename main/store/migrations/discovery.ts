/** A run keeps what it discovered as its iteration 0, whose names have kinds. */
export const discovery = 'ALTER TABLE lexicon ADD COLUMN kind TEXT;';
