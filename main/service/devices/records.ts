// What a workspace remembers of devices, as small files: a command reads them without opening the database, and a
// self-check's process writes its own.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { sha256 } from '../../engine/checksum.ts';
import { remove } from '../../engine/disk.ts';
import { DEVICE_CHOICES, type Gpu, type Work } from '../../engine/runtime/devices.ts';
import { type Verdict, verdictSchema } from '../../engine/self-check/verdict.ts';
import { VERSION } from '../../engine/version.ts';
import type { Workspace } from '../../store/workspace.ts';

const settingsSchema = z.object({ device: z.enum(DEVICE_CHOICES).optional(), libraries: z.string().optional() });

type DeviceSettings = z.infer<typeof settingsSchema>;

const pathIn = ({ folder }: Workspace, ...names: string[]): string => join(folder, 'devices', ...names);

/** A file that is missing or damaged says nothing. */
function read<Content>(path: string, schema: z.ZodType<Content>): Content | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

function write(path: string, content: object): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(content)}\n`, { flush: true });
}

export const readDeviceSettings = (workspace: Workspace): DeviceSettings =>
  read(pathIn(workspace, 'settings.json'), settingsSchema) ?? {};

export function changeDeviceSettings(workspace: Workspace, change: DeviceSettings): void {
  workspace.explained(() => write(pathIn(workspace, 'settings.json'), { ...readDeviceSettings(workspace), ...change }));
}

export const librariesOf = (workspace: Workspace): string =>
  readDeviceSettings(workspace).libraries ?? pathIn(workspace, 'libraries');

/** A verdict holds for one version of Jianjin on one machine, since a lab's machines may share a workspace. */
export function verdictPath(workspace: Workspace, gpu: Gpu, { kind, size }: Work): string {
  const machine = sha256(Buffer.from([VERSION, hostname(), cpus()[0]?.model].join())).slice(0, 12);
  return pathIn(workspace, 'verdicts', `${machine}-${gpu}-${kind}-${size}.json`);
}

export const readVerdict = (path: string): Verdict | undefined => read(path, verdictSchema);

export const writeVerdict = (path: string, verdict: Verdict): void => write(path, verdict);

export function forgetVerdicts(workspace: Workspace): void {
  workspace.explained(() => remove(pathIn(workspace, 'verdicts')));
}
