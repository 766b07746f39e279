// What the tree and the map share: how samples are named and coloured, and where the tree's branches lie.
import { groups } from 'd3-array';
import type { StyleQuestion } from '../../../../main/contract/calls/style.ts';
import {
  type Branch,
  chaptersOfSample,
  type Clusters,
  nameOfSample,
  type StyleSample,
} from '../../../../main/contract/style.ts';
import { COLOURS, study } from '../../../shared/index.ts';
import { t } from '../messages.ts';

export interface SampleMark {
  label: string;
  title: string;
  colour: string;
  inBranch: boolean;
}

export interface Drawing extends Clusters {
  question: StyleQuestion<'clusters'>;
  /** By sample. */
  marks: SampleMark[];
  legend: { name: string; colour: string }[];
  /** What made it, so that a saved figure says so too. */
  caption: string;
}

export interface PlacedBranch extends Branch {
  /** In leaves. */
  x: number;
  children: PlacedBranch[];
}

const LABEL_LENGTH = 10;

/** Colour tells a few texts apart. Otherwise it shows the chosen branch. */
export function drawingOf(clusters: Clusters, question: StyleQuestion<'clusters'>): Drawing {
  const { samples, tree, branch } = clusters;
  const names = question.texts.map((text) => study.titleOf(text));
  const byText = names.length > 1 && names.length <= COLOURS.length;
  const books = new Set(samples.map(({ name }) => name));
  const isBookPlain = books.size === 1 || (byText && isOneBookEach(samples));
  const members = new Set(tree.order.slice(branch.from, branch.to));
  const marks = samples.map((sample, at) => ({
    label: isBookPlain && sample.chapters ? chaptersOfSample(sample) : shortNameOf(sample),
    title: t.sampleTitle(nameOfSample(sample), sample.words),
    colour: COLOURS[byText ? sample.text : members.has(at) ? 2 : 0],
    inBranch: members.has(at),
  }));
  const legend = byText
    ? names.map((name, at) => ({ name, colour: COLOURS[at] }))
    : [
        { name: t.chosenBranch, colour: COLOURS[2] },
        { name: t.rest, colour: COLOURS[0] },
      ];
  const { model, domain, kind, eitherScript } = question;
  const caption = [
    ...(byText ? [] : [names.length > 1 ? t.andOthers(names[0], names.length - 1) : names[0]]),
    t.method(clusters.words.length),
    t[kind],
    ...(eitherScript ? [t.eitherScript] : []),
    `${model} ${domain}`,
  ].join(' · ');
  return { ...clusters, question, marks, legend, caption };
}

function isOneBookEach(samples: StyleSample[]): boolean {
  return groups(samples, ({ text }) => text).every(([, own]) => own.every(({ name }) => name === own[0].name));
}

function shortNameOf(sample: StyleSample): string {
  const letters = [...sample.name];
  const name = letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join('')}…` : sample.name;
  return nameOfSample({ ...sample, name });
}

/** Every branch, each before its own. A fork stands midway between its two sides. */
export function placeBranches(root: Branch): PlacedBranch[] {
  function place(branch: Branch): PlacedBranch {
    const children = branch.children.map(place);
    const x = children.length > 0 ? (children[0].x + children[1].x) / 2 : branch.from + 0.5;
    return { ...branch, x, children };
  }
  const flatten = (branch: PlacedBranch): PlacedBranch[] => [branch, ...branch.children.flatMap(flatten)];
  return flatten(place(root));
}

/** Such as "渡口 1–3, 7". The samples are in the order of the text. */
export function listSamples(samples: StyleSample[]): string {
  const books = groups(samples, ({ text, name }) => `${text} ${name}`).map(([, own]) => {
    const runs: StyleSample[] = [];
    for (const sample of own) {
      const last = runs.at(-1)?.chapters;
      if (last && sample.chapters?.first === last.last + 1) last.last = sample.chapters.last;
      else runs.push({ ...sample, chapters: sample.chapters && { ...sample.chapters } });
    }
    return `${own[0].name} ${runs.map(chaptersOfSample).join(', ')}`.trim();
  });
  return books.join('; ');
}

export function listBranch({ samples, tree }: Clusters, { from, to }: Clusters['branch']): string {
  const members = tree.order.slice(from, to).sort((a, b) => a - b);
  return listSamples(members.map((at) => samples[at]));
}
