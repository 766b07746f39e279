// What the server answers over HTTP, once a request has passed the gate.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { failureOf } from '../contract/problem.ts';
import { Problem } from '../engine/errors/problem.ts';
import { checkSize } from '../engine/formats/read/bytes.ts';
import { storageProblem } from '../store/workspace.ts';
import { readPageFile } from './pages.ts';
import type { Transfers } from './transfers.ts';

const TransferQuery = z.object({ name: z.string(), kind: z.enum(['file', 'folder']) });
const Size = z.object({ name: z.string(), bytes: z.coerce.number() });
const Upload = z.object({ handle: z.string(), path: z.string() });
const Result = z.object({ handle: z.string() });

export async function answer(
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
  transfers: Transfers,
): Promise<void> {
  try {
    await route(url, request, response, transfers);
  } catch (error) {
    const failure = storageProblem(error, transfers.folder);
    if (response.headersSent) response.destroy();
    else if (failure instanceof Problem) sendJson(response, 422, failureOf(failure));
    else if (failure instanceof z.ZodError) sendText(response, 400, 'The request is malformed.');
    else sendJson(response, 500, failureOf(failure));
  }
}

async function route(
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
  transfers: Transfers,
): Promise<void> {
  const query = Object.fromEntries(url.searchParams);
  switch (`${request.method} ${url.pathname}`) {
    // A browser shows no answer until it has sent the whole body, so a page asks before it uploads.
    case 'GET /transfers/size': {
      const { name, bytes } = Size.parse(query);
      checkSize(name, bytes);
      return sendJson(response, 200, {});
    }
    case 'POST /transfers/source': {
      const { name, kind } = TransferQuery.parse(query);
      return sendJson(response, 200, await transfers.addSource(name, kind));
    }
    case 'PUT /transfers/source': {
      const { handle, path } = Upload.parse(query);
      checkSize(path || 'The upload', z.coerce.number().parse(request.headers['content-length']));
      await transfers.upload(handle, path, request);
      return sendJson(response, 200, {});
    }
    case 'POST /transfers/destination': {
      const { name, kind } = TransferQuery.parse(query);
      return sendJson(response, 200, await transfers.addDestination(name, kind));
    }
    case 'GET /transfers/destination': {
      const { name, content } = await transfers.download(Result.parse(query).handle);
      response.writeHead(200, {
        'content-type': 'application/octet-stream',
        'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
      });
      return pipeline(content, response);
    }
    default: {
      const file = request.method === 'GET' && (await readPageFile(url.pathname));
      if (!file) return sendText(response, 404, 'Not found.');
      response.writeHead(200, { 'content-type': file.type }).end(file.content);
    }
  }
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function sendJson(response: ServerResponse, status: number, value: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}
