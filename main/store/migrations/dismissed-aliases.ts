/** The suggested aliases that the user has turned down, for every book. */
export const dismissedAliases = `
  -- Both are in simplified characters, the lesser first.
  CREATE TABLE dismissed_aliases (
    spelling TEXT NOT NULL,
    other TEXT NOT NULL,
    PRIMARY KEY (spelling, other)
  ) STRICT, WITHOUT ROWID;
`;
