/** What the user has said that a name stands for, for every book, where its tag in the dictionary may not say it. */
export const nameRoles = `
  -- "spelling" is the word in simplified characters, as in the dictionary.
  CREATE TABLE name_roles (
    spelling TEXT PRIMARY KEY,
    role TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
`;
