// What the page may load and do: the renderer's own files, and nothing from a network.
import { protocol, session } from 'electron';
import { readPageFile, SECURITY_HEADERS } from '../web/pages.ts';

const SCHEME = 'app';
export const APP_URL = `${SCHEME}://jianjin/`;

/** Copying is the only permission that the page needs. */
const isPermitted = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function confineSession(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = url.startsWith(APP_URL) && (await readPageFile(new URL(url).pathname));
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.content, { headers: { ...SECURITY_HEADERS, 'content-type': file.type } });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_contents, permission) => isPermitted(permission));
  defaultSession.setPermissionRequestHandler((_contents, permission, reply) => reply(isPermitted(permission)));
  defaultSession.webRequest.onBeforeRequest({ urls: ['*://*/*', 'file:///*'] }, (_request, reply) =>
    reply({ cancel: true }),
  );
  // The spelling checker downloads a dictionary for each of its languages, even while it is off.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
