// What the commands that fetch an encoder share.
import { Option } from 'commander';
import { megabytes } from '../contract/models.ts';
import type { ProgressDisplay } from './progress.ts';

export function mirrorOption(): Option {
  return new Option('--mirror <url>', 'download from here instead of huggingface.co').env('HF_ENDPOINT');
}

export function showDownload(progress: ProgressDisplay): (bytes: number, total: number) => void {
  return (bytes, total) => progress.update(bytes / total, `encoder: ${megabytes(bytes)} of ${megabytes(total)}`);
}
