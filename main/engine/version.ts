import { createRequire } from 'node:module';

/** package.json names itself `#package`, since the path to it differs between the source and the build. */
export const VERSION = (createRequire(import.meta.url)('#package') as { version: string }).version;
