// The way to the network: the environment's proxy, as curl reads it, or else the one in the system's settings.
import type { Dispatcher } from 'undici';
import { encoderProblems } from '../../../engine/errors/encoders.ts';

/** Answers as a proxy script does: `PROXY host:port; DIRECT`. Only the desktop app can ask the system. */
export type SystemProxy = (url: string) => Promise<string>;

const SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS: 'socks5', SOCKS5: 'socks5' };

const variable = (name: string): string | undefined => process.env[name] || process.env[name.toUpperCase()];

export async function dispatcherFor(url: string, systemProxy?: SystemProxy): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici');
  const scheme = new URL(url).protocol.slice(0, -1);
  const proxy = variable(`${scheme}_proxy`) || variable('all_proxy') || firstChoice(await systemProxy?.(url));
  const address = proxy && (proxy.includes('://') ? proxy.replace(/^socks5h:/, 'socks5:') : `http://${proxy}`);
  try {
    // Many proxies tunnel only to port 443, so plain HTTP is forwarded.
    return new EnvHttpProxyAgent({ httpProxy: address, httpsProxy: address, proxyTunnel: false });
  } catch {
    throw encoderProblems.badProxy();
  }
}

function firstChoice(choices = 'DIRECT'): string {
  const [kind, host] = choices.split(/[\s;]+/);
  return kind in SCHEMES ? `${SCHEMES[kind]}://${host}` : '';
}
