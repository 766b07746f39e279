import { checkAgain } from '../devices/runtime.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods = 'chooseDevice' | 'chooseLibraries' | 'checkDevices' | 'dismissDeviceNotice';

export function deviceHandlers({ places, devices }: Context): Handlers<Methods> {
  return {
    chooseDevice: ({ device }) => devices.choose(device),
    chooseLibraries: async ({ folder }) => devices.useLibraries(folder && (await places.sourcePath(folder))),
    // Whoever asks is looking at the verdicts, and needs no notice of them.
    checkDevices: () => checkAgain(devices.auto).finally(() => (devices.notice = undefined)),
    dismissDeviceNotice: () => void (devices.notice = undefined),
  };
}
