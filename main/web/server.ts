// The app for a browser: the renderer's files over HTTP and the service over a WebSocket, on loopback only.
import { once } from 'node:events';
import { createServer, STATUS_CODES, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { hostProblems } from '../engine/errors/hosts.ts';
import type { Service } from '../service/host.ts';
import { Gate } from './gate.ts';
import { SECURITY_HEADERS } from './pages.ts';
import { answer, sendText } from './routes.ts';
import type { Transfers } from './transfers.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps the page's preferences by port, so the same one is tried first each time. */
const USUAL_PORT = 7317;
const ANY_PORT = 0;
const MAX_MESSAGE_BYTES = 16_000_000;

interface WebServer {
  /** The app's address, with its token. */
  url: string;
  close(): Promise<void>;
}

/** Without a port, takes the usual one or else any that is free. */
export async function startServer(service: Service, transfers: Transfers, port?: number): Promise<WebServer> {
  const gate = new Gate();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  // An upload through a slow tunnel may take any time.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    response.setHeaders(new Headers(SECURITY_HEADERS));
    const verdict = gate.check(request);
    if (verdict.admitted) void answer(verdict.url, request, response, transfers);
    else sendText(response, verdict.status, verdict.reason);
  });

  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const verdict = gate.check(request);
    if (verdict.admitted) sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, service, transfers));
    else stream.end(`HTTP/1.1 ${verdict.status} ${STATUS_CODES[verdict.status]}\r\n\r\n`, () => stream.destroy());
  });

  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, ANY_PORT));
  else await listen(server, port);

  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${gate.token}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await once(server, 'close');
    },
  };
}

function attach(socket: WebSocket, service: Service, transfers: Transfers): void {
  const detach = service.attach({
    send: (message) => socket.send(transfers.withoutFolders(message)),
    onMessage: (listener) => socket.on('message', (data) => listener(data.toString())),
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', detach);
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw hostProblems.portUnavailable(port, String((error as NodeJS.ErrnoException).code));
  }
}
