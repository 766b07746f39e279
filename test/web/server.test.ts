import { once } from 'node:events';
import { request } from 'node:http';
import { Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startEchoServer } from './echo-server.ts';

/** Unlike fetch, sends the path and the Host header as given. */
async function get(url: string, path: string, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { path, headers, method }).end(), 'response');
  return { status: response.statusCode, body: await text(response) };
}

function openSocket(url: string, origin?: string, headers = {}) {
  return new WebSocket(`${url.replace('http', 'ws')}service`, { origin, headers });
}

describe('the server', () => {
  it('listens on loopback alone', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen');
    await startEchoServer();
    expect((listen.mock.contexts[0] as Server).address()).toMatchObject({ address: '127.0.0.1' });
    listen.mockRestore();
  });

  it('serves the page under a policy that allows no other origin, inline script or eval', async () => {
    const response = await fetch((await startEchoServer()).url);
    expect(await response.text()).toContain('<title>Jianjin</title>');
    const policy = response.headers.get('content-security-policy')?.split('; ');
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'self'"]));
  });

  it('serves nothing outside the renderer', async () => {
    const { url } = await startEchoServer();
    for (const path of ['../main/web/gate.js', '%2e%2e/main/web/gate.js', '..%2fmain/web/gate.js', '/', 'assets']) {
      expect((await get(url, new URL(url).pathname + path)).body, path).not.toContain('Gate');
    }
    expect((await fetch(`${url}missing.js`)).status).toBe(404);
  });

  it('says which port is taken', async () => {
    const port = Number(new URL((await startEchoServer()).url).port);
    await expect(startEchoServer({ port })).rejects.toThrow(`Port ${port} can't be used (EADDRINUSE)`);
  });

  it('takes another port when none is named and the usual one is in use', async () => {
    const [first, second] = [await startEchoServer({}), await startEchoServer({})];
    expect(new URL(second.url).port).not.toBe(new URL(first.url).port);
    expect((await fetch(second.url)).status).toBe(200);
  });

  it('attaches each socket to the service until it closes', async () => {
    const { url, attached } = await startEchoServer();
    const socket = openSocket(url, new URL(url).origin);
    await once(socket, 'open');
    socket.send('你好');
    expect(String((await once(socket, 'message'))[0])).toBe('你好');
    socket.close();
    await expect.poll(() => attached.size).toBe(0);
  });

  it('names an upload to the page as the user does, not by its copy', async () => {
    const { url, handles, transfers } = await startEchoServer();
    const path = await handles.sourcePath((await transfers.addSource('空.txt', 'file')).handle);
    const socket = openSocket(url, new URL(url).origin);
    await once(socket, 'open');
    socket.send(JSON.stringify({ en: `${path} holds no text.`, zh: `${path} 中没有文字。` }));
    const [message] = await once(socket, 'message');
    expect(JSON.parse(message)).toEqual({ en: '空.txt holds no text.', zh: '空.txt 中没有文字。' });
  });

  it('drops a socket that sends too much, and goes on serving', async () => {
    const { url } = await startEchoServer();
    const socket = openSocket(url, new URL(url).origin);
    await once(socket, 'open');
    socket.send('x'.repeat(16_000_001));
    await once(socket, 'close');
    expect((await fetch(url)).status).toBe(200);
  });
});

describe('the gate', () => {
  it("needs this run's token for everything", async () => {
    const [{ url }, other] = [await startEchoServer(), await startEchoServer()];
    const { origin, pathname } = new URL(url);
    const paths = [
      '/',
      '/index.html',
      '//',
      '/transfers/size',
      new URL(other.url).pathname,
      `${pathname.slice(0, -2)}/`,
    ];
    for (const path of paths) expect((await get(url, path)).status, path).toBe(401);
    await expect(once(openSocket(`${origin}/wrong/`, origin), 'open')).rejects.toThrow('401');
  });

  it('refuses a Host that is not loopback, and allows the other end of a tunnel', async () => {
    const { url } = await startEchoServer();
    const { pathname } = new URL(url);
    for (const host of ['example.test', 'localhost.example.test', '127.0.0.1.example.test:80']) {
      expect((await get(url, pathname, { host })).status, host).toBe(403);
    }
    const rebound = openSocket(url, 'http://example.test', { host: 'example.test' });
    await expect(once(rebound, 'open')).rejects.toThrow('403');
    expect((await get(url, pathname, { host: 'localhost:9000' })).status).toBe(200);
  });

  it.each(['http://example.test', 'http://127.0.0.1:1', 'null', undefined])('refuses the Origin %s', async (origin) => {
    const { url, attached } = await startEchoServer();
    const path = `${new URL(url).pathname}transfers/destination?name=a&kind=file`;
    expect((await get(url, path, origin ? { origin } : {}, 'POST')).status).toBe(403);
    await expect(once(openSocket(url, origin), 'open')).rejects.toThrow('403');
    expect(attached.size).toBe(0);
  });
});
