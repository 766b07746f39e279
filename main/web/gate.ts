// Who may talk to the server. Loopback keeps other machines out, but not other users of this machine,
// nor web sites open in the user's browser.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Any port, since an SSH tunnel may end at another. A site that points its own name at this machine fails here. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

type Admission = { admitted: true; url: URL } | { admitted: false; status: 401 | 403; reason: string };

export class Gate {
  /** The first segment of every path. Unlike a cookie, it is never sent to other ports of the same host. */
  readonly token = randomBytes(24).toString('hex');

  /** An admitted request's URL comes back without the token. */
  check({ headers, method, url = '' }: IncomingMessage): Admission {
    const { host = '', origin, upgrade } = headers;
    if (!LOOPBACK_HOST.test(host)) return refuse(403, 'Jianjin answers only at 127.0.0.1 or localhost.');

    // Browsers leave Origin out of plain GET requests alone.
    const isPlainGet = method === 'GET' && !upgrade && origin === undefined;
    if (!isPlainGet && origin !== `http://${host}`) return refuse(403, 'Jianjin answers only its own pages.');

    const [, token = '', rest] = /^\/([^/]*)(\/.*)$/.exec(url) ?? [];
    if (!this.#isToken(token)) return refuse(401, 'Open the whole address that jianjin serve printed.');
    return { admitted: true, url: new URL(`http://localhost${rest}`) };
  }

  #isToken(candidate: string): boolean {
    const [given, expected] = [Buffer.from(candidate), Buffer.from(this.token)];
    return given.length === expected.length && timingSafeEqual(given, expected);
  }
}

function refuse(status: 401 | 403, reason: string): Admission {
  return { admitted: false, status, reason };
}
