import { createRequire } from 'node:module';

/** package.json names itself `#package`, since the path to it differs between the source and the build. */
const manifest = createRequire(import.meta.url)('#package') as { version: string; dependencies: object };

export const VERSION = manifest.version;
export const DEPENDENCIES = manifest.dependencies;
