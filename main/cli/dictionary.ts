// The --dictionary option of segment and adapt.
import type { Command } from 'commander';
import { forCommandLine } from '../engine/errors/problem.ts';
import type { DictionaryFile } from '../service/corrections/dictionary-files.ts';
import type { Workspace } from '../store/workspace.ts';

export interface DictionaryOptions {
  dictionary?: string;
  dictionaryEncoding?: string;
  skipBadLines?: boolean;
  model?: string;
  domain?: string;
}

export function withDictionaryOptions(command: Command): Command {
  return command
    .option(
      '--dictionary <file>',
      "a word a line, then optionally a tab and a tag, then a tab and force (default: the app's)",
    )
    .option('--dictionary-encoding <name>', "the dictionary's encoding (default: detected)")
    .option('--skip-bad-lines', "leave out the dictionary's bad lines rather than stop");
}

export async function dictionaryOf(
  workspace: Workspace,
  options: DictionaryOptions,
): Promise<DictionaryFile | undefined> {
  const { dictionary: path, dictionaryEncoding: encoding, model, domain } = options;
  if (path === undefined) return undefined;
  const { readDictionary } = await import('../service/corrections/dictionary-files.ts');
  const file = await readDictionary(workspace, { path, model, domain, encoding }, options.skipBadLines);
  for (const warning of file.warnings) console.error(`jianjin: ${forCommandLine(warning)}`);
  return file;
}
