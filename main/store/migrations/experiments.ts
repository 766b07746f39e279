/** The stages of experiments, each under a digest of all that decides it, and the experiments that use each. */
export const experiments = `
  -- The result and the seconds are null until the stage is done. Its progress is what it must keep across a kill.
  CREATE TABLE stages (
    digest TEXT PRIMARY KEY,
    progress TEXT,
    result TEXT,
    seconds REAL
  ) STRICT;

  CREATE TABLE experiment_stages (
    experiment TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES stages ON DELETE CASCADE,
    PRIMARY KEY (digest, experiment)
  ) STRICT, WITHOUT ROWID;
`;
