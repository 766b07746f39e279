import { Command } from 'commander';
import { notices } from '../engine/errors/notices.ts';
import type { PassageKind } from '../engine/text/passage-kinds.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import type { Workspace } from '../store/workspace.ts';
import { dictionaryOf, type DictionaryOptions, withDictionaryOptions } from './dictionary.ts';
import { encodingOption, inWorkspace, runtimeOf, sourcesOf, withModelOptions } from './options.ts';
import { leaveOutOption, warningLine } from './passages.ts';
import { QUIET_MS, withProgress } from './progress.ts';
import { printTable } from './table.ts';

interface PeopleFlags extends RuntimeRequest, DictionaryOptions {
  domain?: string;
  encoding?: string;
  leaveOut?: PassageKind[];
  json?: boolean;
}

export function peopleCommand(): Command {
  return withDictionaryOptions(withModelOptions(new Command('people')))
    .description('list the people, places, organisations and named things of texts')
    .argument('<inputs...>', 'files, folders of them, or - for standard input')
    .addOption(encodingOption())
    .addOption(leaveOutOption())
    .option('--json', 'print JSON')
    .action((paths: string[], options: PeopleFlags, command: Command) =>
      inWorkspace(command, (workspace) => people(workspace, paths, options)),
    );
}

async function people(workspace: Workspace, paths: string[], options: PeopleFlags): Promise<void> {
  const { charactersIn, planBatch } = await import('../service/export/batch.ts');
  const { castOfFiles } = await import('../service/people/files.ts');

  const { tasks, skipped } = await planBatch(await sourcesOf(paths), '', { format: 'tagged' });
  if (skipped.length > 0) console.error(`jianjin: ${notices.filesSkipped(skipped.length, skipped[0]).en}`);
  const { model, domain, encoding, leaveOut } = options;
  const dictionary = (await dictionaryOf(workspace, options))?.entries;
  const runtime = { characters: await charactersIn(tasks), ...(await runtimeOf(workspace, options)) };
  const inputs = tasks.map(({ input }) => input);
  const barFrom = Date.now() + QUIET_MS;
  const names = await withProgress((progress) =>
    castOfFiles(workspace, inputs, {
      ...{ model, domain, encoding, leaveOut, dictionary, ...runtime },
      onWarning: (warning) => progress.say(warningLine(warning)),
      onProgress(fraction) {
        if (Date.now() > barFrom) progress.update(fraction, 'finding names');
      },
    }),
  );
  if (options.json) return console.log(JSON.stringify(names));
  const rows = names.map(({ name, kind, count, aliases }) => [name, kind, count, aliases.join(' ')]);
  printTable([['name', 'kind', 'count', 'may also be'], ...rows]);
}
