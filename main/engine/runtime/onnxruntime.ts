import type * as Ort from 'onnxruntime-node';
import { modelProblems } from '../errors/models.ts';

/** The only way in to ONNX Runtime. It loads late, so that its telemetry is off first and a failure is a message. */
export async function loadOnnxRuntime(): Promise<typeof Ort> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return await import('onnxruntime-node');
  } catch (error) {
    throw modelProblems.runtimeUnavailable((error as Error).message.split('\n')[0]);
  }
}
