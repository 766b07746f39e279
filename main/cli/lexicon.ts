import { Command } from 'commander';
import { inWorkspace } from './options.ts';

export function lexiconCommand(): Command {
  return new Command('lexicon')
    .description('print the words that adaption learned: word, tag, count and iteration')
    .argument('<name>', 'an adapted model')
    .action((name: string, _: object, command: Command) =>
      inWorkspace(command, async (workspace) => {
        const { learnedWords } = await import('../service/models/models.ts');
        const { isRejected } = await import('../service/corrections/dictionary.ts');
        const rejected = isRejected(workspace);
        const lines = learnedWords(workspace, name)
          .filter((word) => !rejected(word))
          .map(({ word, tag, count, iteration }) => [word, tag, count, iteration]);
        process.stdout.write(lines.map((fields) => `${fields.join('\t')}\n`).join(''));
      }),
    );
}
