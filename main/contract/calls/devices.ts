import { z } from 'zod';
import { DEVICE_CHOICES } from '../../engine/runtime/devices.ts';
import { call, handle } from './parts.ts';

export const deviceCalls = {
  chooseDevice: call('service', 'overview', z.object({ device: z.enum(DEVICE_CHOICES) })),
  chooseLibraries: call('service', 'overview', z.object({ folder: handle.optional() })),
  checkDevices: call('service', 'overview', z.object({})),
  dismissDeviceNotice: call('service', 'overview', z.object({})),
};
