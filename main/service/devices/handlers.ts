import type { deviceCalls } from '../../contract/calls/devices.ts';
import type { Handlers } from '../rpc/context.ts';
import { checkAgain } from './runtime.ts';

export const deviceHandlers: Handlers<typeof deviceCalls> = {
  chooseDevice: ({ device }, { devices }) => devices.choose(device),
  chooseLibraries: async ({ folder }, { devices, handles }) =>
    devices.useLibraries(folder && (await handles.sourcePath(folder))),
  // Whoever asks is looking at the verdicts, and needs no notice of them.
  checkDevices: (_, { devices }) => checkAgain(devices.auto).finally(() => (devices.notice = undefined)),
  dismissDeviceNotice: (_, { devices }) => void (devices.notice = undefined),
};
