export const MEGABYTE = 1_000_000;

/** The largest file that is read. Its text must fit one JavaScript string, which holds 536 million units. */
export const MAX_FILE_BYTES = 500 * MEGABYTE;

/** The most that the text parts of a DOCX or EPUB may unpack to. Pictures are not unpacked. */
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;

/** An XLSX file is a ZIP without the 64-bit extension, so it ends at 4 GB. */
export const MAX_XLSX_CHARACTERS = 20_000_000;

/** Four times jieba's own dictionary. */
export const MAX_DICTIONARY_BYTES = 20 * MEGABYTE;

/** The longest word of a dictionary, in UTF-16 units. */
export const MAX_ENTRY_LENGTH = 100;

/** Looking for passages to leave out holds all of a file's sentences, so a longer one is searched only when asked. */
export const MAX_SURVEYED_CHARACTERS = 20_000_000;
