export const MEGABYTE = 1_000_000;

/** The largest file that is read. Its text must fit one JavaScript string, which holds 536 million units. */
export const MAX_FILE_BYTES = 500 * MEGABYTE;
