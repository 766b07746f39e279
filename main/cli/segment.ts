import { statSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { Command, Option } from 'commander';
import { exportProblems } from '../engine/errors/exports.ts';
import { notices } from '../engine/errors/notices.ts';
import { Problem } from '../engine/errors/problem.ts';
import type { FileOrBytes } from '../engine/formats/read/bytes.ts';
import { realPath } from '../engine/formats/write/files.ts';
import { FORMATS, WRITERS, type Format } from '../engine/formats/writers.ts';
import type { PassageKind } from '../engine/text/passage-kinds.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import type { FileExport } from '../service/export/batch.ts';
import type { ModelChoice } from '../service/models/models.ts';
import type { Workspace } from '../store/workspace.ts';
import { dictionaryOf, type DictionaryOptions, withDictionaryOptions } from './dictionary.ts';
import { encodingOption, inWorkspace, runtimeOf, sourcesOf, withModelOptions } from './options.ts';
import { leaveOutOption, warningLine } from './passages.ts';
import { QUIET_MS, withProgress } from './progress.ts';

interface SegmentFlags extends Pick<ModelChoice, 'model' | 'domain'>, RuntimeRequest, DictionaryOptions {
  format: Format;
  separator: '_' | '/';
  encoding?: string;
  leaveOut?: PassageKind[];
  out?: string;
  byChapter?: boolean;
  metadata?: string;
  force?: boolean;
}

type Segmenting = FileExport<FileOrBytes, string | Writable>;

export function segmentCommand(): Command {
  return withDictionaryOptions(withModelOptions(new Command('segment')))
    .description('segment and tag texts')
    .argument(
      '<inputs...>',
      'TXT, Markdown, DOCX, EPUB, HTML or subtitle files, folders of them, or - for standard input',
    )
    .addOption(new Option('--format <format>', 'what to write').choices(FORMATS).default('tagged'))
    .addOption(new Option('--separator <mark>', 'between word and tag').choices(['_', '/']).default('_'))
    .addOption(encodingOption())
    .addOption(leaveOutOption())
    .option('--out <path>', 'a file for one input, or a folder (default: standard output)')
    .option('--by-chapter', 'write one file a chapter')
    .option('--metadata <csv>', "a table of each file's author, year and the like")
    .option('--force', 'replace existing output')
    .action((paths: string[], options: SegmentFlags, command: Command) =>
      inWorkspace(command, (workspace) => segment(workspace, paths, options, command)),
    );
}

async function segment(workspace: Workspace, paths: string[], options: SegmentFlags, command: Command): Promise<void> {
  const { charactersIn, exportFile, planBatch } = await import('../service/export/batch.ts');
  const { readMetadata } = await import('../service/export/book.ts');
  const { openUserTagger } = await import('../service/corrections/user-tagger.ts');

  const { tasks, skipped, inputs } = await planBatch(await sourcesOf(paths), options.out ?? '', options);
  const jobs = options.out ? toFiles(tasks, paths, options.out, options) : toStandardOutput(tasks, options, command);
  const metadata = options.metadata === undefined ? undefined : await readMetadata(options.metadata);
  if (options.dictionary) inputs.push(realPath(options.dictionary));
  const settings = { ...options, overwrite: options.force, inputs, metadata };
  const { model, domain } = options;
  const choice = { model, domain, characters: await charactersIn(tasks), ...(await runtimeOf(workspace, options)) };
  const tagger = await openUserTagger(workspace, choice, await dictionaryOf(workspace, options));
  if (skipped.length > 0) console.error(`jianjin: ${notices.filesSkipped(skipped.length, skipped[0]).en}`);

  // A bar would garble results that go to the same terminal.
  const barFrom = !options.out && process.stdout.isTTY ? Infinity : Date.now() + QUIET_MS;
  let failed = 0;
  await withProgress(async (progress) => {
    for (const [done, job] of jobs.entries()) {
      const onProgress = (fraction: number): void => {
        if (Date.now() > barFrom) progress.update((done + fraction) / jobs.length, job.name);
      };
      try {
        const { warnings } = await exportFile(workspace, job, tagger, { ...settings, onProgress });
        for (const warning of warnings) progress.say(warningLine(warning));
      } catch (error) {
        if (!(error instanceof Problem) || jobs.length === 1) throw error;
        progress.say(`jianjin: ${error.message}`);
        failed++;
      }
    }
  }).finally(() => tagger.close());
  if (failed > 0) throw exportProblems.someFilesFailed(failed, jobs.length);
}

/** For a single file, `out` is the output itself, unless it names a folder that the output can go in. */
function toFiles(tasks: Segmenting[], paths: string[], out: string, { byChapter }: SegmentFlags): Segmenting[] {
  const isOneFile = paths.length === 1 && !isFolder(paths[0]);
  const outIsFolder = isFolder(out) || /[\\/]$/.test(out);
  return isOneFile && (byChapter || !outIsFolder) ? [{ ...tasks[0], output: out }] : tasks;
}

function toStandardOutput(tasks: Segmenting[], { format, byChapter }: SegmentFlags, command: Command): Segmenting[] {
  if (byChapter) command.error('error: --by-chapter writes files: name their folder with --out');
  if (format === 'xlsx' && process.stdout.isTTY) command.error('error: name the xlsx file with --out');
  if (tasks.length > 1 && !WRITERS[format].concatenates) {
    command.error(`error: each input makes a ${format} file of its own: name their folder with --out`);
  }
  return tasks.map((task) => ({ ...task, output: process.stdout }));
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
