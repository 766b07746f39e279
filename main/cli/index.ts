#!/usr/bin/env node
import { main } from './program.ts';

// ONNX Runtime reads this from the process, where a worker thread's `process.env` doesn't reach.
process.env.ORT_DISABLE_TELEMETRY = '1';

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`jianjin: The output can't be written (${error.code}).`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

process.exitCode = await main(process.argv);
