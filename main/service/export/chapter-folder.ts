// A folder of chapters holds one export in each format. Chapters get renumbered and renamed, so a hidden list there
// says which files the last export wrote, and the next one deletes those that it did not replace.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sha256 } from '../../engine/checksum.ts';
import { remove } from '../../engine/disk.ts';
import { exportProblems } from '../../engine/errors/exports.ts';
import { notices } from '../../engine/errors/notices.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import {
  type OutputFile,
  realPath,
  type Safeguards,
  writeFiles,
  writingProblem,
} from '../../engine/formats/write/files.ts';
import { type Format, WRITERS } from '../../engine/formats/writers.ts';

/** A file counts as Jianjin's only while both its name and its content are as it wrote them. */
const lineOf = (path: string): string => `${sha256(readFileSync(path))}  ${basename(path).normalize()}`;

export async function writeChapters(
  files: Iterable<OutputFile>,
  folder: string,
  format: Format,
  safeguards: Safeguards,
): Promise<{ files: string[]; warnings: Wording[] }> {
  const list = join(folder, `.jianjin-${format}.sha256`);
  try {
    const listed = new Set(existsSync(list) ? readFileSync(list, 'utf8').split('\n') : []);
    const isOurs = (path: string): boolean => listed.has(lineOf(path)) && !safeguards.inputs.includes(realPath(path));
    const earlier = safeguards.overwrite ? undefined : chapterFilesIn(folder, format).find(isOurs);
    if (earlier) throw exportProblems.outputExists(earlier);

    const written = await writeFiles(files, safeguards);
    const current = new Set(written.map(realPath));
    const others = chapterFilesIn(folder, format).filter((path) => !current.has(realPath(path)));
    for (const path of others.filter(isOurs)) remove(path);
    const content = written.map((path) => `${lineOf(path)}\n`);
    await writeFiles([{ path: list, content }], { ...safeguards, overwrite: true });
    const kept = others.filter((path) => existsSync(path));
    return { files: written, warnings: kept.length > 0 ? [notices.chaptersKept(kept.length, kept[0])] : [] };
  } catch (error) {
    throw writingProblem(error, folder);
  }
}

/** Those named as a chapter in this format is, or as its record. */
function chapterFilesIn(folder: string, format: Format): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile() && /^\d{3}/.test(entry.name) && entry.name.includes(WRITERS[format].extension))
    .map(({ name }) => join(folder, name));
}
