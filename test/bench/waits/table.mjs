// Prints the figures, with each miss in bold.
import { availableParallelism, cpus } from 'node:os';
import { row } from '../commands.mjs';
import { GROWTH } from './texts.mjs';

const MOST_MILLISECONDS = 200;
/** A sort grows by this much when its input grows tenfold. */
const MOST_GROWTH = 12;
const PEERS = { jieba: 'jieba.posseg', spacy: 'spaCy' };

const whole = (number) => Math.round(number).toLocaleString('en');
const marked = (text, isMiss) => (isMiss ? `**${text}**` : text);
const isMeasured = (figures) => figures && !figures.failed;

function time(figures, most = Infinity) {
  if (!isMeasured(figures)) return figures ? '**failed**' : '';
  const { milliseconds } = figures;
  const text = milliseconds < 1000 ? `${whole(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  return marked(text, milliseconds > most);
}

function growth({ smaller, larger }, figure) {
  if (!isMeasured(smaller) || !isMeasured(larger)) return '';
  const ratio = larger[figure] / smaller[figure];
  return marked(ratio.toFixed(1), ratio > MOST_GROWTH);
}

function besideOf({ beside, peer, inRelease }) {
  if (inRelease === 'absent') return '–';
  return beside && peer ? `${time(beside)}, ${PEERS[peer]}` : time(beside);
}

export function printTable(rows, [novel, longer]) {
  const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  console.log(`${machine}. The novel has ${whole(novel.characters)} characters, and the longer text \
${whole(longer.characters)}.
A job shows progress and can be cancelled. Bold marks a call of over ${MOST_MILLISECONDS} ms, or a growth of over \
${MOST_GROWTH} times. A dash is for what 0.0.0 lacks, and a blank was not run.
`);
  const columns = ['Time', `At ${GROWTH} times the size`, 'Growth', 'Peak MB', 'Growth', '0.0.0, or a peer'];
  row('Wait', 'Kind', ...columns);
  row('---', '---', ...columns.map(() => '--:'));
  for (const each of rows) {
    const { name, command, kind = command ? 'command' : 'call', smaller, larger } = each;
    row(
      name,
      kind,
      time(smaller, kind === 'call' ? MOST_MILLISECONDS : Infinity),
      time(larger),
      growth(each, 'milliseconds'),
      isMeasured(smaller) ? whole(smaller.megabytes) : '',
      growth(each, 'megabytes'),
      besideOf(each),
    );
  }
}
