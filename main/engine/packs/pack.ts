// A pack is a folder: a manifest, files of data that the manifest lists with their checksums, a recipe and a card.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sha256 } from '../checksum.ts';
import { modelProblems } from '../errors/models.ts';
import { modelCard } from './card.ts';
import { type Manifest, manifestSchema, PACK_FORMAT } from './manifest.ts';
import { PARTS, type Parts } from './parts.ts';

export const [MANIFEST_FILE, RECIPE_FILE, CARD_FILE] = ['manifest.json', 'recipe.json', 'README.md'];

export interface PackContents {
  manifest: Omit<Manifest, 'format' | 'files'>;
  parts: Partial<Parts>;
  /** Those that are another pack's, byte for byte. */
  copied?: { from: Pack; parts: (keyof Parts)[] };
  /** The settings that would make it again. */
  recipe: object;
}

export function writePack(folder: string, contents: PackContents): void {
  const write = (file: string, data: Uint8Array | string): void =>
    writeFileSync(join(folder, file), data, { flush: true });
  const files: Record<string, string> = {};
  const writeBytes = (name: keyof Parts, bytes: Uint8Array): void => {
    files[PARTS[name].file] = sha256(bytes);
    write(PARTS[name].file, bytes);
  };
  const writePart = <Name extends keyof Parts>(name: Name, value: Parts[Name]): void =>
    writeBytes(name, PARTS[name].encode(value));
  const { copied } = contents;
  if (copied) for (const name of copied.parts) writeBytes(name, copied.from.bytes(name));
  for (const [name, value] of Object.entries(contents.parts)) writePart(name as keyof Parts, value);
  const manifest = manifestSchema.parse({ ...contents.manifest, format: PACK_FORMAT, files });
  write(RECIPE_FILE, `${JSON.stringify(contents.recipe, null, 2)}\n`);
  write(CARD_FILE, modelCard(manifest));
  write(MANIFEST_FILE, manifestText(manifest));
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify({ ...manifest, checksum: sha256(JSON.stringify(manifest)) }, null, 2)}\n`;
}

/** Reads the manifest at once, and each part, checked, when it is asked for. */
export class Pack {
  readonly name: string;
  readonly manifest: Manifest;
  /** The SHA-256 of the manifest, which has that of every part: two packs that share it tag alike. */
  readonly checksum: string;
  private readonly bytesOf: (file: string) => Buffer;

  static at(folder: string): Pack {
    return new Pack(basename(folder), (file) => readFileSync(join(folder, file)));
  }

  constructor(name: string, bytesOf: (file: string) => Buffer) {
    this.bytesOf = bytesOf;
    this.name = name;
    const { checksum, ...json } = this.load(MANIFEST_FILE, (bytes) => ({ ...JSON.parse(bytes.toString()) }));
    if (json.format > PACK_FORMAT) throw modelProblems.newerPack(name, json.format);
    const { data } = manifestSchema.safeParse(json);
    if (!data || checksum !== sha256(JSON.stringify(json))) throw modelProblems.damagedPack(name, MANIFEST_FILE);
    this.manifest = data;
    this.checksum = checksum;
  }

  /** The same pack with its files read now, so that it outlives a renaming or removal. */
  inMemory(): Pack {
    const parts = Object.values(PARTS).filter(({ file }) => file in this.manifest.files);
    const files = [MANIFEST_FILE, ...parts.map(({ file }) => file)];
    const bytes = Object.fromEntries(files.map((file) => [file, this.load(file, (read) => read)]));
    return new Pack(this.name, (file) => bytes[file]);
  }

  read<Name extends keyof Parts>(part: Name): Parts[Name] {
    return this.loadPart(part, PARTS[part].decode);
  }

  bytes(part: keyof Parts): Buffer {
    return this.loadPart(part, (bytes) => bytes);
  }

  has(part: keyof Parts): boolean {
    return PARTS[part].file in this.manifest.files;
  }

  /** Reads every part, so throws if one is damaged. */
  check(): void {
    const parts = ['weights', 'generalLexicon', 'vocabulary', this.manifest.adaption ? 'learned' : 'replay'] as const;
    for (const part of parts) this.read(part);
    for (const part of ['discovery', 'studied'] as const) if (this.has(part)) this.read(part);
    if (this.manifest.adaption?.taught) for (const part of ['taughtWeights', 'taughtWords'] as const) this.read(part);
  }

  private loadPart<Value>(part: keyof Parts, decode: (bytes: Buffer) => Value): Value {
    const { file } = PARTS[part];
    return this.load(file, (bytes) => {
      if (sha256(bytes) !== this.manifest.files[file]) throw new Error('Wrong checksum');
      return decode(bytes);
    });
  }

  private load<Value>(file: string, decode: (bytes: Buffer) => Value): Value {
    try {
      return decode(this.bytesOf(file));
    } catch {
      throw modelProblems.damagedPack(this.name, file);
    }
  }
}
