// The options that several commands share. A command loads the service only once it runs, to keep start-up quick.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type FileOrBytes, readStream } from '../engine/formats/read/bytes.ts';
import { DEVICE_CHOICES } from '../engine/runtime/devices.ts';
import type { AutoDevice } from '../service/devices/auto.ts';
import type { Runtime, RuntimeRequest } from '../service/devices/runtime.ts';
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
  command.option('--domain <type>', "S or ST_n (default: the model's last)");
  return withRuntimeOptions(command);
}

/** The inputs that a command line names. `-` is standard input. */
export function sourcesOf(paths: string[]): Promise<FileOrBytes[]> {
  return Promise.all([...new Set(paths)].map((path) => (path === '-' ? readStream(process.stdin, 'stdin') : path)));
}

/** Runs `action` in the workspace that the command line names. */
export async function inWorkspace(
  command: Command,
  action: (workspace: Workspace) => Promise<void> | void,
): Promise<void> {
  const workspace = openWorkspace(command.optsWithGlobals().workspace);
  try {
    await action(workspace);
  } finally {
    workspace.close();
  }
}
