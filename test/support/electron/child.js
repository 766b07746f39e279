// Makes a Node process behave as a utility process, then runs the script that was forked.
import { EventEmitter } from 'node:events';
import { pathToFileURL } from 'node:url';
import { clone, MessageChannelMain, Relay } from './ports.js';

const relay = new Relay((envelope) => process.send(envelope));
const waiting = [];

/** Its listeners get `{ data, ports }`, messages wait for the first of them, and it can't transfer ports. */
const parentPort = Object.assign(new EventEmitter(), {
  postMessage(data, transfer) {
    if (transfer) throw new TypeError('parentPort cannot transfer ports');
    process.send({ data: clone(data) });
  },
});
parentPort.on('newListener', () => setImmediate(flush));
process.parentPort = parentPort;

function flush() {
  while (parentPort.listenerCount('message') > 0 && waiting.length > 0) parentPort.emit('message', waiting.shift());
}

process.on('message', (envelope) => {
  if (envelope.port) return relay.receive(envelope);
  const ports = envelope.transferred.map((id) => {
    const { port1, port2 } = new MessageChannelMain();
    relay.add(id, port1);
    return port2;
  });
  waiting.push({ data: envelope.data, ports });
  flush();
});
process.on('disconnect', () => process.exit(1));

process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);
