// The regular expressions of CQL. RE2 runs them in linear time, so none can hang.
import { RE2JS, RE2JSException } from 're2js';
import { patternProblems, type Spot } from '../../errors/patterns.ts';

/** The time that an expression takes on a word can grow with its instructions. */
const MAX_INSTRUCTIONS = 1000;

/** In RE2 these are ASCII only, and would quietly find no Chinese. */
const UNICODE_CLASSES: Partial<Record<string, string>> = {
  '\\w': String.raw`\p{L}\p{N}_`,
  '\\W': String.raw`\p{P}\p{S}\p{Z}`,
  '\\d': String.raw`\p{Nd}`,
  '\\D': String.raw`\P{Nd}`,
  '[:alpha:]': String.raw`\p{L}`,
  '[:alnum:]': String.raw`\p{L}\p{N}`,
  '[:digit:]': String.raw`\p{Nd}`,
  '[:punct:]': String.raw`\p{P}\p{S}`,
};

/** An expression that is only words between bars, which are quicker to look up. */
export function wordsOfExpression(source: string): string[] | undefined {
  return /[\\^$.*+?()[\]{}]/.test(source) ? undefined : source.split('|');
}

/** It must match the whole of a word. `spot` is where its source begins. */
export function compileExpression(source: string, ignoresCase: boolean, spot: Spot): (word: string) => boolean {
  const lacking = [...source.matchAll(/\\.|\(\?<?[=!]/gs)].find(([piece]) => /^(\\[1-9]|\()/.test(piece));
  if (lacking) throw patternProblems.expressionUnsupported({ ...spot, at: spot.at + lacking.index }, lacking[0]);
  try {
    const expression = RE2JS.compile(forRe2(source), RE2JS.DOTALL | (ignoresCase ? RE2JS.CASE_INSENSITIVE : 0));
    if (expression.programSize() > MAX_INSTRUCTIONS) throw patternProblems.expressionTooLarge(spot);
    return (word) => expression.testExact(word);
  } catch (error) {
    throw error instanceof RE2JSException ? patternProblems.expressionInvalid(spot) : error;
  }
}

function forRe2(source: string): string {
  let isInClass = false;
  return source.replace(/\\u([\da-f]{4})|\\.|\[:[a-z]+:\]|[[\]]/gisu, (piece, code?: string) => {
    if (piece === '[' || piece === ']') isInClass = piece === '[';
    const members = UNICODE_CLASSES[piece];
    if (members) return isInClass ? members : `[${members}]`;
    return code ? `\\x{${code}}` : piece;
  });
}
