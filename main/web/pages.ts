// The built renderer's files, with the headers under which both Electron and a browser get them.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInside } from './paths.ts';

const RENDERER = fileURLToPath(new URL('../../renderer', import.meta.url));

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Lists and tooltips are placed by style attributes, which can run no code.
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  // A chart becomes a PNG by way of a blob.
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

interface PageFile {
  type: string;
  content: Uint8Array<ArrayBuffer>;
}

/** The file at a URL's path, such as `/assets/index.js`, if the renderer has one. */
export async function readPageFile(pathname: string): Promise<PageFile | undefined> {
  const path = join(RENDERER, pathname === '/' ? 'index.html' : pathname);
  if (!isInside(RENDERER, path)) return undefined;
  const content = await readFile(path).catch(() => undefined);
  return content && { type: CONTENT_TYPES[extname(path)] ?? 'application/octet-stream', content };
}
