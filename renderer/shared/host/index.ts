import type { Bridge } from '../../../preload/bridge.ts';
import { browserHost } from './browser.ts';
import { electronHost } from './electron.ts';
import type { Host } from './host.ts';

const bridge = (window as { jianjin?: Bridge }).jianjin;

export const host: Host = bridge ? electronHost(bridge) : browserHost;
