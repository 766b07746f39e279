import { once } from 'node:events';
import { Command } from 'commander';
import { exportProblems } from '../engine/errors/exports.ts';
import { notices } from '../engine/errors/notices.ts';
import { Problem } from '../engine/errors/problem.ts';
import type { PassageKind } from '../engine/text/passage-kinds.ts';
import type { FileLine } from '../service/counts/file-search.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import type { Workspace } from '../store/workspace.ts';
import { dictionaryOf, type DictionaryOptions, withDictionaryOptions } from './dictionary.ts';
import { encodingOption, inWorkspace, runtimeOf, sourcesOf, withModelOptions } from './options.ts';
import { leaveOutOption, warningLine } from './passages.ts';
import { QUIET_MS, withProgress } from './progress.ts';

interface SearchFlags extends RuntimeRequest, DictionaryOptions {
  domain?: string;
  encoding?: string;
  leaveOut?: PassageKind[];
  eitherScript?: boolean;
}

export function searchCommand(): Command {
  return withDictionaryOptions(withModelOptions(new Command('search')))
    .description('find a pattern in texts, and print a hit a line: file, start, end, left, hit, right')
    .argument('<pattern>', `the app's simple syntax, as in '把|将 *{1,6} /v', or CQL, as in '"把" []{1,6} [tag="v.*"]'`)
    .argument('<inputs...>', 'files, folders of them, or - for standard input')
    .addOption(encodingOption())
    .addOption(leaveOutOption())
    .option('--either-script', 'let a word find its traditional and simplified spellings alike')
    .action((pattern: string, paths: string[], options: SearchFlags, command: Command) =>
      inWorkspace(command, (workspace) => search(workspace, pattern, paths, options)),
    );
}

async function search(workspace: Workspace, pattern: string, paths: string[], options: SearchFlags): Promise<void> {
  const { charactersIn, openFile, planBatch } = await import('../service/export/batch.ts');
  const { bookWarnings } = await import('../service/books/books.ts');
  const { openUserTagger } = await import('../service/corrections/user-tagger.ts');
  const { FileSearcher } = await import('../service/counts/file-search.ts');

  const { model, domain, eitherScript } = options;
  const searcher = new FileSearcher(workspace, { pattern, model, domain, eitherScript });
  const { tasks, skipped } = await planBatch(await sourcesOf(paths), '', { format: 'tagged' });
  const choice = { model, domain, characters: await charactersIn(tasks), ...(await runtimeOf(workspace, options)) };
  const tagger = await openUserTagger(workspace, choice, await dictionaryOf(workspace, options));
  if (skipped.length > 0) console.error(`jianjin: ${notices.filesSkipped(skipped.length, skipped[0]).en}`);

  // A bar would garble the lines of earlier files on the same terminal.
  const barFrom = tasks.length > 1 && process.stdout.isTTY ? Infinity : Date.now() + QUIET_MS;
  let failed = 0;
  await withProgress(async (progress) => {
    for (const [done, { input, name }] of tasks.entries()) {
      const file = await openFile(workspace, input, tagger, options).catch((error: unknown) => {
        if (!(error instanceof Problem) || tasks.length === 1) throw error;
        progress.say(`jianjin: ${error.message}`);
        failed++;
      });
      if (!file) continue;
      const lines = await searcher.search(file, (fraction) => {
        if (Date.now() > barFrom) progress.update((done + fraction) / tasks.length, name);
      });
      if (done === tasks.length - 1) progress.stop();
      for (const line of lines) if (!process.stdout.write(rowOf(line))) await once(process.stdout, 'drain');
      for (const warning of [...bookWarnings(file.book.file), ...file.warnings]) progress.say(warningLine(warning));
    }
  }).finally(() => tagger.close());
  searcher.finish();
  if (failed > 0) throw exportProblems.someFilesFailed(failed, tasks.length);
}

function rowOf({ path, start, end, left, hit, right }: FileLine): string {
  const sides = [left, hit, right].map((words) => words.map(({ word }) => word.replace(/\s/g, '')).join(' '));
  return `${[path.replace(/[\t\r\n]/g, ' '), start, end, ...sides].join('\t')}\n`;
}
