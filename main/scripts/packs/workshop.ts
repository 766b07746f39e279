// The steps from which the shipped packs are made. Each leaves its result in the work folder, and is not done twice.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCorpus } from '../../engine/formats/corpus.ts';
import type { DiscoveryWeights } from '../../engine/packs/discovery-weights.ts';
import { CARD_FILE, RECIPE_FILE, writePack } from '../../engine/packs/pack.ts';
import { Tagger } from '../../engine/tagging/tagger.ts';
import { modelFolders, openPack, SHIPPED } from '../../service/models/models.ts';
import { loadModel } from '../../service/models/weights.ts';
import { openWorkspace, type Workspace } from '../../store/workspace.ts';
import { fitDiscovery, goldTextsOf } from './fit-discovery.ts';
import { hardestLessons, labelLessons } from './label-raw-text.ts';
import { rawReader, type RawSources } from './raw-text.ts';

const CLI = fileURLToPath(new URL('../../cli/index.js', import.meta.url));

/** A file of distillation text. */
export interface Syllabus {
  sources: RawSources;
  /** Only so many characters, from the sentences of which this model is least sure. */
  hardest?: { student: string; characters: number };
}

export class Workshop {
  private readonly data: string;
  private readonly workspace: Workspace;
  private readonly threads: number;

  constructor(data: string, work: string, threads: number) {
    this.data = data;
    this.workspace = openWorkspace(work);
    this.threads = threads;
  }

  /** Runs `jianjin train`. The recipe is under native-models, and the corpora, the dev file first, under the data. */
  train(name: string, recipe: string, [dev, ...corpora]: string[], ...options: string[]): void {
    if (modelFolders(this.workspace).has(name)) return;
    const files = [...corpora.map((file) => join(this.data, file)), '--dev', join(this.data, dev)];
    const settings = ['--name', name, '--recipe', join(SHIPPED, recipe), '--threads', String(this.threads), '--resume'];
    const command = [CLI, '--workspace', this.workspace.folder, 'train', ...files, ...settings, ...options];
    execFileSync(process.execPath, command, { stdio: 'inherit' });
  }

  /** Returns the files. */
  async label(teacher: string, files: Record<string, Syllabus>): Promise<string[]> {
    const pathOf = (file: string): string => join(this.workspace.folder, file);
    let read: ReturnType<typeof rawReader> | undefined;
    for (const [file, { sources, hardest }] of Object.entries(files)) {
      if (existsSync(pathOf(file))) continue;
      console.error(`Labelling ${file}`);
      const sentences = (read ??= rawReader(this.data))(sources);
      const lessons = hardest
        ? await this.tagWith(hardest.student, (student) => hardestLessons(sentences, student, hardest.characters))
        : sentences;
      await this.tagWith(teacher, (tagger) => writeFile(pathOf(`${file}.partial`), labelLessons(lessons, tagger)));
      renameSync(pathOf(`${file}.partial`), pathOf(file));
    }
    return Object.keys(files).map(pathOf);
  }

  /**
   * Fits discovery to the labelled files' books, as `student` reads them. It must not have been trained on those, so it
   * stands in for the model that was.
   */
  async fitDiscovery(student: string, corpora: string[], files: Record<string, Syllabus>): Promise<DiscoveryWeights> {
    const read = rawReader(this.data);
    const texts = [];
    for (const [file, { sources }] of Object.entries(files))
      texts.push(...goldTextsOf(read(sources), await readCorpus(join(this.workspace.folder, file), {})));
    const gold = await Promise.all(corpora.map((file) => readCorpus(join(this.data, file), {})));
    const pack = openPack(this.workspace, student);
    const knowledge = {
      model: { ...loadModel(this.workspace, pack), wordWeight: 1 },
      vocabulary: pack.read('vocabulary'),
    };
    const tagger = new Tagger(knowledge.model, { threads: this.threads });
    return fitDiscovery(gold.flat(), texts, tagger, knowledge).finally(() => tagger.close());
  }

  private tagWith<Result>(name: string, work: (tagger: Tagger) => Promise<Result>): Promise<Result> {
    const tagger = new Tagger(loadModel(this.workspace, openPack(this.workspace, name)), { threads: this.threads });
    return work(tagger).finally(() => tagger.close());
  }

  /** Puts the model in native-models, but for its card. By default it keeps the discovery that `train` fitted. */
  ship(name: string, shippedName: string, discovery?: DiscoveryWeights): void {
    const pack = openPack(this.workspace, name);
    const recipe = JSON.parse(readFileSync(join(SHIPPED, shippedName, RECIPE_FILE), 'utf8'));
    const folder = join(this.workspace.folder, 'shipped', shippedName);
    mkdirSync(folder, { recursive: true });
    writePack(folder, {
      manifest: { ...pack.manifest, wordWeight: recipe.wordWeight },
      parts: {
        weights: pack.read('weights'),
        generalLexicon: pack.read('generalLexicon'),
        vocabulary: pack.read('vocabulary'),
        discovery: discovery ?? pack.read('discovery'),
        replay: pack.read('replay'),
      },
      recipe,
    });
    for (const file of readdirSync(folder).filter((file) => ![CARD_FILE, RECIPE_FILE].includes(file)))
      copyFileSync(join(folder, file), join(SHIPPED, shippedName, file));
  }
}
