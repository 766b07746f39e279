import { books } from './books.ts';
import { checks } from './checks.ts';
import { corrections } from './corrections.ts';
import { counts } from './counts.ts';
import { discovery } from './discovery.ts';
import { dismissedAliases } from './dismissed-aliases.ts';
import { experiments } from './experiments.ts';
import { gains } from './gains.ts';
import { history } from './history.ts';
import { jobs } from './jobs.ts';
import { labels } from './labels.ts';
import { largeLibrary } from './large-library.ts';
import { nameRoles } from './name-roles.ts';
import { runs } from './runs.ts';
import { subcorpusSpans } from './subcorpus-spans.ts';
import { teaching } from './teaching.ts';
import { textOpenings } from './text-openings.ts';
import { wordBlocks } from './word-blocks.ts';

/** In order; a database's `user_version` counts those it has had. Add to the end, and never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  books,
  runs,
  jobs,
  corrections,
  counts,
  gains,
  experiments,
  history,
  subcorpusSpans,
  checks,
  discovery,
  nameRoles,
  wordBlocks,
  teaching,
  labels,
  largeLibrary,
  dismissedAliases,
  textOpenings,
];
