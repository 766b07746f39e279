import { InvalidArgumentError, Option } from 'commander';
import type { Wording } from '../engine/errors/problem.ts';
import { PASSAGE_KINDS, type PassageKind } from '../engine/text/passage-kinds.ts';

export function leaveOutOption(): Option {
  const known = `${PASSAGE_KINDS.join(', ')}, or all`;
  return new Option('--leave-out <kinds>', `passages that are not the work, between commas: ${known}`).argParser(
    (list, earlier: PassageKind[] = []) => [
      ...earlier,
      ...list.split(/[,，]/).flatMap((word) => {
        const kinds = PASSAGE_KINDS.filter((kind) => [kind, `${kind}s`, 'all'].includes(word.trim()));
        if (kinds.length === 0) throw new InvalidArgumentError(`Choose from ${known}.`);
        return kinds;
      }),
    ],
  );
}

/** A warning's line. One about passages names the option that leaves them out. */
export function warningLine({ en, kind }: Wording & { kind?: PassageKind }): string {
  return `jianjin: ${kind ? en.replace(/[^.]*\.$/, ` To leave them out, add --leave-out ${kind}.`) : en}`;
}
