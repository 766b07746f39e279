import { Command } from 'commander';
import { inWorkspace } from './options.ts';
import { printTable } from './table.ts';

export function domainsCommand(): Command {
  return new Command('domains')
    .description("list a model's domain types, with their sizes and embeddings")
    .argument('<name>', 'a model')
    .option('--json', 'print JSON')
    .action((name: string, { json }: { json?: boolean }, command: Command) =>
      inWorkspace(command, async (workspace) => {
        const { describeDomains } = await import('../service/models/weights.ts');
        const domains = describeDomains(workspace, name);
        if (json) return console.log(JSON.stringify(domains));
        const numbers = (embedding: number[]): string => embedding.map((n) => n.toFixed(3).padStart(6)).join(' ');
        const rows = domains.map(({ type, sentences, embedding }) => [type, sentences, numbers(embedding)]);
        printTable([['Type', 'Sentences', domains[0].embedding.length > 0 ? 'Embedding' : ''], ...rows]);
      }),
    );
}
