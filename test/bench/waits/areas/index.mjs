// A visit is some waits that a user meets one after another, in one process. A wait's peak memory is the process's so far.
//
// A visit may have:
//   needs, leaves   the state of the workspace before and after it. Without `needs` that is empty.
//   unstarted       the service is not started for it
//   size            the `count` and `unit` of what grows, if that is not the book
// A wait has a `name`, and `run(user, prepared)` or the arguments of a `command(user, prepared)`. It may have:
//   prepare         what is done before the clock starts
//   kind            `job` or `start`, if it is not a call or a command
//   peer            the tool that tags the novel, or `peerText`, beside it, in place of 0.0.0
//   inRelease       `absent` if 0.0.0 lacks it, or `skipped` if it takes too long there
//   slow            it tags the whole text once more, so only --all runs it at the larger size
import books from './books.mjs';
import checking from './checking.mjs';
import corrections from './corrections.mjs';
import counts from './counts.mjs';
import library from './library.mjs';
import saving from './saving.mjs';
import searches from './searches.mjs';
import tagging from './tagging.mjs';

export const VISITS = [books, counts, searches, corrections, checking, tagging, saving, library].flat();
