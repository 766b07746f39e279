// Dictionaries as files: read for one command, imported into the workspace, and exported from it.
import { basename } from 'node:path';
import type { DictionaryPreview } from '../../contract/corrections.ts';
import { correctionNotices, correctionProblems } from '../../engine/errors/corrections.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { type ParsedDictionary, parseDictionary } from '../../engine/formats/dictionary.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';
import { type DictionaryFormat, writeDictionary } from '../../engine/formats/write/dictionary.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import type { DictionaryEntry } from '../../engine/text/tokens.ts';
import { insertEntries, selectEntries } from '../../store/dictionary.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { findModel } from '../models/models.ts';

/** A file, and the model whose tags it must use. */
interface DictionarySource {
  path: string;
  model?: string;
  encoding?: string;
}

export interface DictionaryFile {
  name: string;
  entries: DictionaryEntry[];
  warnings: Wording[];
}

const [SHOWN_ENTRIES, SHOWN_FAULTS, NAMED_LINES] = [12, 50, 10];

async function parse(workspace: Workspace, { path, model, encoding }: DictionarySource): Promise<ParsedDictionary> {
  return parseDictionary(await readBytes(path), basename(path), findModel(workspace, model), encoding);
}

/** Refuses a file with any bad line. A short file's encoding is easily mistaken, so a guess is pointed out. */
export async function readDictionary(workspace: Workspace, source: DictionarySource): Promise<DictionaryFile> {
  const { entries, faults, encoding } = await parse(workspace, source);
  if (faults.length > 0) {
    const [{ line, fault }, ...others] = faults;
    const lines = others.slice(0, NAMED_LINES).map((other) => other.line);
    const more = lines.join(', ') + (others.length > NAMED_LINES ? ' …' : '');
    throw correctionProblems.dictionaryLines(source.path, line, fault, more);
  }
  const guessed = !source.encoding && encoding && !encoding.startsWith('UTF') && entries.length > 0;
  const warnings = guessed ? [correctionNotices.dictionaryEncoding(source.path, encoding, entries[0].word)] : [];
  if (entries.length === 0) warnings.push(correctionNotices.dictionaryEmpty(source.path));
  return { name: basename(source.path), entries, warnings };
}

export async function previewDictionary(workspace: Workspace, source: DictionarySource): Promise<DictionaryPreview> {
  const { entries, faults, encoding } = await parse(workspace, source);
  return {
    encoding,
    entries: entries.slice(0, SHOWN_ENTRIES),
    entryCount: entries.length,
    faults: faults.slice(0, SHOWN_FAULTS),
    faultCount: faults.length,
  };
}

/** Adds the good lines, since the preview has shown the bad ones. */
export async function importDictionary(workspace: Workspace, source: DictionarySource): Promise<void> {
  const { entries } = await parse(workspace, source);
  act(workspace, { kind: 'importDictionary', subject: basename(source.path) }, (db) => insertEntries(db, entries));
}

export async function exportDictionary(workspace: Workspace, path: string, format: DictionaryFormat): Promise<void> {
  const content = writeDictionary(selectEntries(workspace.reader), format);
  await writeFiles([{ path, content }], { overwrite: true, inputs: [] });
}
