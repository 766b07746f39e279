// The options that several commands share. A command loads the service only once it runs, to keep start-up quick.
import { type Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { BUG } from '../contract/problem.ts';
import { Problem } from '../engine/errors/problem.ts';
import { type FileOrBytes, readStream } from '../engine/formats/read/bytes.ts';
import { DEVICE_CHOICES } from '../engine/runtime/devices.ts';
import type { AutoDevice } from '../service/devices/auto.ts';
import type { Runtime, RuntimeRequest } from '../service/devices/runtime.ts';
import { backUpIfChanged, isBackupBrief } from '../service/workspace/routine.ts';
import { bugLogPath, logBugs } from '../store/bug-log.ts';
import { lastChange } from '../store/database-file.ts';
import { openWorkspace, type Workspace } from '../store/workspace.ts';

const MOST_THREADS = 256;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function workspaceOption(): Option {
  return new Option(
    '--workspace <folder>',
    "where books and models are kept (default: JIANJIN_HOME, or the system's data folder)",
  );
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding of the files (default: detected)');
}

export function columnOption(): Option {
  return new Option('--column <column>', 'the CoNLL-U column of the tags (default: xpos, if filled)').choices([
    'upos',
    'xpos',
  ]);
}

/** For every command that runs a model. */
export function withRuntimeOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--device <device>', "where the model runs (default: the workspace's setting, at first auto)").choices(
        DEVICE_CHOICES,
      ),
    )
    .addOption(
      new Option('--precision <precision>', 'the arithmetic (default: int8 on the CPU, float32 on a GPU)').choices([
        'int8',
        'float32',
      ]),
    )
    .option('--threads <count>', 'CPU threads (default: one a core, up to 8)', wholeNumber(1, MOST_THREADS));
}

export async function autoDeviceOf(workspace: Workspace): Promise<AutoDevice> {
  const { AutoDevice } = await import('../service/devices/auto.ts');
  return new AutoDevice(workspace, ({ en }) => console.error(`jianjin: ${en}`));
}

/** What the options of `withRuntimeOptions` come to. */
export async function runtimeOf(workspace: Workspace, request: RuntimeRequest): Promise<Runtime> {
  const { runtimeFor } = await import('../service/devices/runtime.ts');
  return runtimeFor(workspace, request, await autoDeviceOf(workspace));
}

/** For every command that tags text. */
export function withModelOptions(command: Command): Command {
  command.option('--model <name>', 'the model (default: pku)');
  command.option('--domain <type>', "S, ST_n or checked (default: the model's last)");
  return withRuntimeOptions(command);
}

/** The inputs that a command line names. `-` is standard input. */
export function sourcesOf(paths: string[]): Promise<FileOrBytes[]> {
  return Promise.all([...new Set(paths)].map((path) => (path === '-' ? readStream(process.stdin, 'stdin') : path)));
}

type WorkspaceAction = (workspace: Workspace) => Promise<void> | void;

/**
 * Runs `action` in the workspace that the command line names, which must be sound, and backs up what it changed. In a
 * large library, a quick command leaves that to a longer one or to the app.
 */
export function inWorkspace(command: Command, action: WorkspaceAction): Promise<void> {
  return withWorkspace(command, async (workspace) => {
    void workspace.reader;
    const [before, began] = [lastChange(workspace.folder), Date.now()];
    await action(workspace);
    workspace.close();
    if (lastChange(workspace.folder) <= before || !isBackupBrief(workspace, Date.now() - began)) return;
    try {
      backUpIfChanged(workspace);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      console.error(`jianjin: No automatic backup was made. ${error.message}`);
    }
  });
}

/** For the commands that must run on a damaged workspace too. */
export async function withWorkspace(command: Command, action: WorkspaceAction): Promise<void> {
  const workspace = openWorkspace(command.optsWithGlobals().workspace);
  logBugs(workspace.folder, `jianjin ${command.name()}`);
  try {
    await workspace.guarded(() => action(workspace));
  } catch (error) {
    if (!(error instanceof Problem || error instanceof CommanderError)) {
      console.error(`jianjin: ${BUG.en} It is ${bugLogPath(workspace.folder)}, and holds none of your text.`);
    }
    throw error;
  } finally {
    workspace.close();
  }
}
