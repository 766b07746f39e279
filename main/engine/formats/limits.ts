export const MEGABYTE = 1_000_000;

/** The largest file that is read. The text of a web page must fit one JavaScript string, which holds 536 million units. */
export const MAX_FILE_BYTES = 500 * MEGABYTE;

/** A larger file of plain text is not held in memory, but read again for each pass through it. */
export const MAX_HELD_BYTES = 16 * MEGABYTE;

/** The most that the text parts of a DOCX or EPUB may unpack to. Pictures are not unpacked. */
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;

/** An XLSX file is a ZIP without the 64-bit extension, so it ends at 4 GB. */
export const MAX_XLSX_CHARACTERS = 20_000_000;

/** Four times jieba's own dictionary. */
export const MAX_DICTIONARY_BYTES = 20 * MEGABYTE;

/** The longest word of a dictionary, in UTF-16 units. */
export const MAX_ENTRY_LENGTH = 100;

/** A longer file is searched for passages only when asked. A cast, or comparing editions, would hold all of it. */
export const MAX_SURVEYED_CHARACTERS = 20_000_000;
