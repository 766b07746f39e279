/** Both are JSON. "checked" has the sentences that a run is to learn from, until it ends; "taught" says what they were. */
export const teaching = `
  ALTER TABLE runs ADD COLUMN checked TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE runs ADD COLUMN taught TEXT;
`;
