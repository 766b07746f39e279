// Electron's message ports, with their documented rules. Plain JavaScript, since the utility process loads it too.
import { EventEmitter } from 'node:events';
import { deserialize, serialize } from 'node:v8';

/** Copies as Electron does between processes: a proxy, a function or a SharedArrayBuffer throws. */
export function clone(value) {
  return deserialize(serialize(value));
}

export class MessagePortMain extends EventEmitter {
  /** `{ queue, started, owner, peer }`, until this port is transferred or closed. */
  #end;

  constructor(end) {
    super();
    this.#end = end;
    end.owner = this;
    end.started = false;
  }

  postMessage(message, transfer = []) {
    const event = { data: clone(message), ports: MessagePortMain.transfer(transfer) };
    if (this.#end) deliver(this.#end.peer, 'message', event);
  }

  /** Nothing arrives before this is called. */
  start() {
    this.#end.started = true;
    flush(this.#end);
  }

  close() {
    if (this.#end) deliver(this.#end.peer, 'close');
    this.#end = undefined;
  }

  /** The ports as their receiver gets them. The sender's are dead from then on. */
  static transfer(ports) {
    return ports.map((port, index) => {
      if (!(port instanceof MessagePortMain) || !port.#end) throw new TypeError(`Port at index ${index} is not valid`);
      const end = port.#end;
      port.#end = undefined;
      return new MessagePortMain(end);
    });
  }
}

export class MessageChannelMain {
  port1;
  port2;

  constructor() {
    const [one, two] = [{ queue: [] }, { queue: [] }];
    [one.peer, two.peer] = [two, one];
    this.port1 = new MessagePortMain(one);
    this.port2 = new MessagePortMain(two);
  }
}

function deliver(end, name, event) {
  end.queue.push([name, event]);
  flush(end);
}

function flush(end) {
  setImmediate(() => {
    while (end.started && end.queue.length > 0) end.owner.emit(...end.queue.shift());
  });
}

/** Continues ports in another process. `send` goes to that process, whose own Relay is given it in `receive`. */
export class Relay {
  #ports = new Map();
  #send;

  constructor(send) {
    this.#send = send;
  }

  add(id, port) {
    this.#ports.set(id, port);
    port.on('message', ({ data }) => this.#send({ port: id, data }));
    port.on('close', () => this.#send({ port: id, closed: true }));
    port.start();
  }

  receive({ port, data, closed }) {
    if (closed) this.#ports.get(port).close();
    else this.#ports.get(port).postMessage(data);
  }

  closeAll() {
    for (const port of this.#ports.values()) port.close();
  }
}
