// Dictionaries as files: read for one command, imported into the workspace, and exported from it.
import { basename } from 'node:path';
import type { DictionaryPreview } from '../../contract/corrections.ts';
import { correctionNotices, correctionProblems } from '../../engine/errors/corrections.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { roleOfHeading } from '../../engine/formats/dictionaries/layout.ts';
import {
  type DictionaryReading,
  headingsTaken,
  type ParsedDictionary,
  parseDictionary,
} from '../../engine/formats/dictionary.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';
import { type DictionaryFormat, writeDictionary } from '../../engine/formats/write/dictionary.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import { partOf } from '../../engine/progress.ts';
import { simplified } from '../../engine/text/script.ts';
import type { DictionaryEntry } from '../../engine/text/tokens.ts';
import { insertEntries, selectEntries } from '../../store/dictionary.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { findTagSet } from '../models/models.ts';

/** A file, and the model whose tags it must use. */
interface DictionarySource extends DictionaryReading {
  path: string;
  model?: string;
  domain?: string;
}

export interface DictionaryFile {
  name: string;
  entries: DictionaryEntry[];
  warnings: Wording[];
}

const [SHOWN_ENTRIES, SHOWN_FAULTS, SHOWN_ROWS, NAMED_LINES] = [12, 50, 4, 10];

async function parse(
  workspace: Workspace,
  { path, model, domain, ...reading }: DictionarySource,
): Promise<ParsedDictionary> {
  return parseDictionary(await readBytes(path), basename(path), findTagSet(workspace, { model, domain }), reading);
}

/**
 * Refuses a file with any bad line or, with `skipBadLines`, one with nothing else. Guesses that may lose words are
 * pointed out: a short file's encoding, a header, and the sheets and columns that are not read.
 */
export async function readDictionary(
  workspace: Workspace,
  source: DictionarySource,
  skipBadLines = false,
): Promise<DictionaryFile> {
  const { entries, faults, sheets, encoding } = await parse(workspace, source);
  const { path } = source;
  const warnings: Wording[] = [];
  if (faults.length > 0) {
    const [{ sheet, line, fault }] = faults;
    const others = faults
      .slice(1)
      .map((other) => (other.sheet === sheet ? other.line : `${other.line} (${other.sheet})`));
    const more = others.slice(0, NAMED_LINES).join(', ') + (others.length > NAMED_LINES ? ' …' : '');
    const name = sheet ? `${path} (${sheet})` : path;
    if (entries.length === 0 || !skipBadLines)
      throw correctionProblems.dictionaryLines(name, line, fault, more, entries.length > 0);
    warnings.push(correctionNotices.dictionarySkipped(name, faults.length, line, fault));
  }
  if (!source.encoding && encoding && !encoding.startsWith('UTF') && entries.length > 0)
    warnings.push(correctionNotices.dictionaryEncoding(path, encoding, entries[0].word));
  const headings = sheets.flatMap(headingsTaken);
  if (headings.length > 0) warnings.push(correctionNotices.dictionaryHeadings(path, headings));
  const unread = sheets.flatMap(unreadParts);
  if (unread.length > 0) warnings.push(correctionNotices.dictionaryUnread(path, unread));
  if (entries.length === 0) warnings.push(correctionNotices.dictionaryEmpty(path));
  return { name: basename(path), entries, warnings };
}

/** A sheet's name if it is not used, or else the unfamiliar headings of its ignored columns. */
function unreadParts({ name, rows, layout }: ParsedDictionary['sheets'][number]): string[] {
  if (!layout.used) return [name];
  const header = rows.findLast(({ line }) => line < layout.firstLine)?.cells ?? [];
  return header.filter(
    (cell, at) => cell && layout.columns[at].role === 'ignored' && roleOfHeading(cell) !== 'ignored',
  );
}

export async function previewDictionary(workspace: Workspace, source: DictionarySource): Promise<DictionaryPreview> {
  const { entries, faults, sheets, encoding } = await parse(workspace, source);
  const tags = new Map(selectEntries(workspace.reader).map(({ word, tag }) => [simplified(word), tag]));
  return {
    encoding,
    entries: entries.slice(0, SHOWN_ENTRIES),
    entryCount: entries.length,
    retaggedCount: entries.filter(({ word, tag }) => tag && tag !== (tags.get(simplified(word)) ?? tag)).length,
    faults: faults.slice(0, SHOWN_FAULTS),
    faultCount: faults.length,
    sheets: sheets.map(({ name, rows, layout }) => {
      const above = rows.findLastIndex(({ line }) => line < layout.firstLine) + 1;
      return { name, rows: rows.slice(0, above + SHOWN_ROWS), layout };
    }),
  };
}

/** Adds the good lines, since the preview has shown the bad ones. */
export async function importDictionary(workspace: Workspace, source: DictionarySource): Promise<void> {
  const { entries } = await parse(workspace, { ...source, onProgress: partOf(source.onProgress, 0, 0.5) });
  act(workspace, { kind: 'importDictionary', subject: basename(source.path) }, (db) => {
    insertEntries(db, entries);
    source.onProgress?.(1);
  });
}

export async function exportDictionary(workspace: Workspace, path: string, format: DictionaryFormat): Promise<void> {
  const content = writeDictionary(selectEntries(workspace.reader), format);
  await writeFiles([{ path, content }], { overwrite: true, inputs: [] });
}
