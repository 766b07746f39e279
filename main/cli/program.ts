import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { Problem } from '../engine/errors/problem.ts';
import { workspaceOption } from './options.ts';
import { trainCommand } from './train.ts';

const COMMANDS: (() => Command)[] = [trainCommand];

const EXIT = { done: 0, failed: 1, usage: 2 };

function adopt(parent: Command, command: Command): void {
  command.copyInheritedSettings(parent);
  for (const subcommand of command.commands) adopt(command, subcommand);
}

function program(): Command {
  const { version, description } = createRequire(import.meta.url)('../../../package.json');
  const root = new Command('jianjin').description(description).version(version).addOption(workspaceOption());
  root.exitOverride().configureHelp({ showGlobalOptions: true });
  for (const command of COMMANDS.map((make) => make())) {
    adopt(root, command);
    root.addCommand(command);
  }
  return root;
}

/** Runs a command line and returns its exit status. */
export async function main(argv: string[]): Promise<number> {
  try {
    await program().parseAsync(argv);
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage; // It has said why.
    if (!(error instanceof Problem)) throw error;
    console.error(`jianjin: ${error.message}`);
    return EXIT.failed;
  }
}
