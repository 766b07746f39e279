import type { ChannelOptions } from 'birpc';
import type { Channel } from './host.ts';
import { failureOf } from './problem.ts';

/** How calls travel over a channel: as JSON, with no time limit. A call that fails rejects with a `Failure`. */
export function wire(channel: Channel): ChannelOptions & { timeout: number } {
  return {
    post: (message: string) => channel.send(message),
    on: (listener) => channel.onMessage(listener),
    serialize: (message: { e?: unknown }) => JSON.stringify({ ...message, e: message.e && failureOf(message.e) }),
    deserialize,
    timeout: -1,
  };
}

/** A message that is not JSON names no call that could fail, so it is read as an empty one, which is ignored. */
function deserialize(message: string): object {
  try {
    return Object(JSON.parse(message));
  } catch {
    return {};
  }
}
