import { Argument, Command } from 'commander';
import type { DeviceChoice } from '../contract/devices.ts';
import { DEVICE_CHOICES } from '../engine/runtime/devices.ts';
import type { Workspace } from '../store/workspace.ts';
import { autoDeviceOf, inWorkspace } from './options.ts';
import { printTable } from './table.ts';

async function list(workspace: Workspace): Promise<void> {
  const { choiceOf, placementsOf } = await import('../service/devices/runtime.ts');
  const choice = choiceOf(workspace, {});
  console.log(`Setting: ${choice}`);
  const placements = placementsOf(choice, await autoDeviceOf(workspace));
  printTable(placements.map(({ work, device, reasons }) => [work.en, device, reasons.map(({ en }) => en).join(' ')]));
}

async function check(workspace: Workspace): Promise<void> {
  const { checkAgain } = await import('../service/devices/runtime.ts');
  await checkAgain(await autoDeviceOf(workspace));
  await list(workspace);
}

async function use(workspace: Workspace, device: DeviceChoice): Promise<void> {
  const { saveChoice } = await import('../service/devices/runtime.ts');
  saveChoice(workspace, device);
  await list(workspace);
}

async function setup(workspace: Workspace, device: 'cuda' | 'tensorflow', folder?: string): Promise<void> {
  const { setUp } = await import('../service/devices/setup.ts');
  setUp(workspace, device, folder);
  console.log(`Set up ${device}. “jianjin devices check” tries it.`);
}

export function devicesCommand(): Command {
  const devices = new Command('devices').description('show, check, choose and set up the devices that models run on');
  devices
    .command('list', { isDefault: true })
    .description('show where each kind of work runs, and why')
    .action(() => inWorkspace(devices, list));
  devices
    .command('check')
    .description('check each GPU against the CPU again, as after a new driver')
    .action(() => inWorkspace(devices, check));
  devices
    .command('use')
    .description("set the workspace's device, for the app and for commands without --device")
    .addArgument(new Argument('<device>').choices(DEVICE_CHOICES))
    .action((device: DeviceChoice) => inWorkspace(devices, (workspace) => use(workspace, device)));
  devices
    .command('setup')
    .description("download ONNX Runtime's CUDA provider or @tensorflow/tfjs-node-gpu, with npm")
    .addArgument(new Argument('<device>').choices(['cuda', 'tensorflow']))
    .option('--folder <folder>', 'where to keep the libraries from now on (default: in the workspace)')
    .action((device: 'cuda' | 'tensorflow', { folder }: { folder?: string }) =>
      inWorkspace(devices, (workspace) => setup(workspace, device, folder)),
    );
  return devices;
}
