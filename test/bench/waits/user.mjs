// A user of one version of Jianjin, who asks the service what the app's page would, or types a command.
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createBirpc } from 'birpc';
import { measured } from '../commands.mjs';
import { asToday, RELEASED_MODULES } from './released.mjs';

export const CHOICE = { model: 'pku', domain: 'S' };
export const firstPage = (limit = 50) => ({ offset: 0, limit });

const LOOK_MS = 2000;
const MODULES = ['service/service', 'contract/wire', 'service/rpc/handles'];

export class User {
  #events = new EventEmitter();
  #service;
  #booksStamp;

  /** `book` is the novel or the longer text, and `size` that of a Library's row. */
  constructor({ name, root, folder, workspace, threads, book, size }) {
    Object.assign(this, { isReleased: name === 'released', root, folder, workspace, threads, book, size });
  }

  load(path) {
    return import(pathToFileURL(join(this.root, `dist/main/${path}.js`)));
  }

  async start() {
    const modules = await Promise.all((this.isReleased ? RELEASED_MODULES : MODULES).map((path) => this.load(path)));
    const { openService, wire, Grants, HandleTable = Grants } = Object.assign({}, ...modules);
    const { workspace, threads } = this;
    const handles = (this.handles = new HandleTable());
    this.#service = await openService({ workspace, handles, places: handles, threads, device: 'cpu' });
    const ends = {};
    const channel = (from, to) => ({ send: (message) => ends[to](message), onMessage: (hear) => (ends[from] = hear) });
    this.#service.attach(channel('service', 'page'));
    const listeners = { changed: () => this.#events.emit('changed'), advanced() {}, slow() {}, progressed() {} };
    const api = createBirpc(listeners, wire(channel('page', 'service')));
    this.api = this.isReleased ? asToday(api, this) : api;
    this.bookId = (await this.overview()).books[0]?.id;
  }

  /** What the page does once there is a book, and then a moment for the user to look at it. */
  async settle() {
    if (!this.bookId) return;
    await this.api.openModel(CHOICE);
    await setTimeout(LOOK_MS);
  }

  async quit() {
    await this.#service?.close();
    this.#service = undefined;
  }

  get reading() {
    return { ...CHOICE, bookId: this.bookId };
  }

  get scope() {
    return { ...CHOICE, text: { bookId: this.bookId }, eitherScript: false };
  }

  async overview() {
    const overview = await this.api.overview({ booksStamp: this.#booksStamp });
    this.#booksStamp = overview.booksStamp;
    return overview;
  }

  /** Waits until every job is done. */
  async jobs() {
    for (;;) {
      const changed = once(this.#events, 'changed');
      const job = (await this.overview()).jobs.find(({ state }) => state !== 'done');
      if (!job) return;
      if (job.state !== 'waiting' && job.state !== 'running') throw new Error(JSON.stringify(job));
      await changed;
    }
  }

  /** What every screen that counts does first. */
  async index(choice = CHOICE) {
    const books = { ...choice, bookIds: [this.bookId] };
    const state = await this.api.indexState(books);
    if (state === 'current' || (state === 'outdated' && (await this.api.catchUpIndexes(books)))) return;
    await this.api.startIndexing(books);
    await this.jobs();
  }

  wordList(choice = CHOICE) {
    return this.api.frequencies({ ...this.scope, ...choice, unit: 'word', only: '', ...firstPage() });
  }

  readPage(span) {
    return this.api.readPage({ ...this.reading, span, changes: false });
  }

  /** Opens the chapter that far through the book. Returns its first page's span and words. */
  async openChapter(fraction) {
    const { api, bookId } = this;
    const chapters = await api.chapters({ bookId });
    const { start, end } = chapters[Math.floor(fraction * chapters.length)];
    const [span] = await api.pages({ bookId, span: { start, end } });
    return { span, words: (await this.readPage(span)).flatMap(({ words }) => words) };
  }

  async add(sources) {
    let bookId;
    for (const source of sources) {
      await this.api.previewBook({ source });
      bookId = (await this.api.addBook({ source, after: bookId })).id;
      await this.api.carryOffer({ bookId, workedOnly: sources.length > 1 });
      await this.api.passages({ bookId });
    }
  }

  destination(name) {
    return this.handles.addDestination(join(this.folder, name), 'file').handle;
  }

  type(args) {
    const threads = this.threads ? ['--threads', this.threads] : [];
    return measured([...args, '--device', 'cpu', ...threads], join(this.root, 'dist/main/cli/index.js'));
  }
}
