// Stands in for Hugging Face on loopback: it redirects as the real one does, and answers ranges.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const HUB_ID = 'someone/tiny-bert';

type Fault = (response: ServerResponse, body: Buffer) => void;

const begin = (response: ServerResponse, body: Buffer) => response.setHeader('content-length', body.length);
const half = (body: Buffer) => body.subarray(0, body.length / 2);

export const FAULTS = {
  hangUp: (response, body) => begin(response, body).write(half(body), () => setTimeout(() => response.destroy(), 100)),
  stall: (response, body) => begin(response, body).write(half(body)),
  truncate: (response, body) => response.end(half(body)),
  alter: (response, body) => response.end(body.with(-1, body[body.length - 1] ^ 1)),
  loginPage: (response) => response.end('<html><body>Please sign in to this network.</body></html>'),
  notFound: (response) => response.writeHead(404).end(),
  neverEnd(response) {
    const more = () => response.destroyed || response.write(Buffer.alloc(2 ** 16), more);
    more();
  },
} satisfies Record<string, Fault>;

/** Serves the BERT in `folder` as `HUB_ID`. A test may change `faults` and `ranges` as it goes. */
export async function serveHub(folder: string) {
  const hub = {
    url: '',
    ranges: true,
    faults: {} as Record<string, Fault>,
    /** Each file asked for, with the first byte wanted. */
    requests: [] as [file: string, from: number][],
  };
  const server = createServer(({ url = '', headers }, response) => {
    const file = basename(url);
    if (url === `/mirror/${HUB_ID}/resolve/main/${file}`) {
      return response.writeHead(302, { location: `/storage/${file}` }).end();
    }
    if (url !== `/storage/${file}`) return response.writeHead(404).end();
    const from = Number(headers.range?.match(/\d+/)?.[0] ?? 0);
    hub.requests.push([file, from]);
    const body = readFileSync(join(folder, file));
    if (hub.faults[file]) return hub.faults[file](response, body);
    if (from === 0 || !hub.ranges) return response.end(body);
    response.writeHead(from < body.length ? 206 : 416).end(body.subarray(from));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  hub.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mirror/`;
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(hub, { stop });
}

/** A proxy on loopback that leads to `hub` and nowhere else. It notes each tunnel asked of it, and refuses it. */
export async function serveProxy(hub: { url: string }) {
  const asked: string[] = [];
  const server = createServer(({ url = '', headers }, response) => {
    asked.push(url);
    get(new URL(new URL(url).pathname, hub.url), { headers }, (answer) =>
      answer.pipe(response.writeHead(Number(answer.statusCode), answer.headers)),
    );
  });
  server.on('connect', ({ url }, socket) => {
    asked.push(`CONNECT ${url}`);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}
