import { Command, CommanderError } from 'commander';
import { Problem } from '../engine/errors/problem.ts';
import { VERSION } from '../engine/version.ts';
import { adaptCommand } from './adapt.ts';
import { backupCommand, restoreCommand } from './backup.ts';
import { devicesCommand } from './devices.ts';
import { doctorCommand } from './doctor.ts';
import { domainsCommand } from './domains.ts';
import { evaluateCommand } from './evaluate.ts';
import { experimentCommand } from './experiment.ts';
import { lexiconCommand } from './lexicon.ts';
import { modelsCommand } from './models.ts';
import { workspaceOption } from './options.ts';
import { peopleCommand } from './people.ts';
import { searchCommand } from './search.ts';
import { segmentCommand } from './segment.ts';
import { serveCommand } from './serve.ts';
import { trainCommand } from './train.ts';

const COMMANDS: (() => Command)[] = [
  segmentCommand,
  searchCommand,
  adaptCommand,
  evaluateCommand,
  domainsCommand,
  lexiconCommand,
  peopleCommand,
  modelsCommand,
  trainCommand,
  experimentCommand,
  backupCommand,
  restoreCommand,
  serveCommand,
  devicesCommand,
  doctorCommand,
];

const EXIT = { done: 0, failed: 1, usage: 2 };

function adopt(parent: Command, command: Command): void {
  command.copyInheritedSettings(parent);
  for (const subcommand of command.commands) adopt(command, subcommand);
}

function program(): Command {
  const root = new Command('jianjin')
    .description('Segments and POS-tags Chinese text')
    .version(VERSION)
    .addOption(workspaceOption());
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
