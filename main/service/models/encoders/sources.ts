// Where an encoder's files come from: Hugging Face, a mirror of it, or a folder. This is Jianjin's only use of the
// network.
import { createReadStream, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { encoderProblems } from '../../../engine/errors/encoders.ts';
import { readingProblem } from '../../../engine/formats/read/bytes.ts';
import { ENCODER_FILES } from './encoders.ts';
import { dispatcherFor, type SystemProxy } from './proxy.ts';

const HUB = 'https://huggingface.co';
const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*$/;
const HTTP = { partialContent: 206, rangeNotSatisfiable: 416 };

interface Transfer {
  /** The byte of the file at which `chunks` begin. */
  start: number;
  /** Of the whole file, if the source tells. */
  size?: number;
  chunks: AsyncIterable<Uint8Array>;
}

export interface EncoderSource {
  /** For messages. */
  name: string;
  /** The caller already has the bytes before `from`, but a source may send them again. */
  open(file: string, from: number): Promise<Transfer>;
}

export interface HubOptions {
  /** An address to use instead of Hugging Face's. */
  mirror?: string;
  /** Aborting it throws its reason. */
  signal?: AbortSignal;
  systemProxy?: SystemProxy;
}

export function folderSource(folder: string): EncoderSource {
  checkEncoderFolder(folder);
  return {
    name: folder,
    async open(file) {
      const path = join(folder, file);
      const chunks = explained(
        () => createReadStream(path),
        (error) => readingProblem(error, path),
      );
      return { start: 0, size: statSync(path).size, chunks };
    },
  };
}

export function checkEncoderFolder(folder: string): void {
  const missing = ENCODER_FILES.find((file) => !existsSync(join(folder, file)));
  if (missing) throw encoderProblems.encoderFileMissing(folder, missing);
}

export function hubSource(id: string, { mirror, signal, systemProxy }: HubOptions): EncoderSource {
  if (!HUB_ID.test(id)) throw encoderProblems.notAnEncoderName(id);
  const { host, href } = hubAddress(mirror);

  async function open(file: string, from: number): Promise<Transfer> {
    const url = `${href.replace(/\/$/, '')}/${id}/resolve/main/${file}`;
    const headers = { 'accept-encoding': 'identity', ...(from > 0 && { range: `bytes=${from}-` }) };
    const [{ fetch }, dispatcher] = await Promise.all([import('undici'), dispatcherFor(url, systemProxy)]);
    const response = await fetch(url, { headers, signal, dispatcher }).catch((error: unknown) => {
      throw signal?.aborted ? error : encoderProblems.hubUnreachable(host, causeOf(error));
    });
    const { body } = response;
    if (!response.ok || !body) {
      await body?.cancel();
      if (response.status === HTTP.rangeNotSatisfiable && from > 0) return open(file, 0);
      throw encoderProblems.hubRefused(host, `${id}/${file}`, response.status);
    }
    const start = response.status === HTTP.partialContent ? from : 0;
    const length = response.headers.get('content-length');
    const chunks = explained(
      () => body,
      (error) => (signal?.aborted ? error : encoderProblems.downloadBroke(host, causeOf(error))),
    );
    return { start, size: length ? start + Number(length) : undefined, chunks };
  }

  return { name: host, open };
}

/** Hugging Face's, unless a mirror is given. */
function hubAddress(mirror?: string): URL {
  const address = mirror?.trim() || HUB;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw encoderProblems.badMirror(address);
  return new URL(address);
}

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
function causeOf(error: unknown): string {
  const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return code ?? message;
}

async function* explained(
  read: () => AsyncIterable<Uint8Array>,
  explain: (error: unknown) => unknown,
): AsyncGenerator<Uint8Array> {
  try {
    yield* read();
  } catch (error) {
    throw explain(error);
  }
}
