import { fileProblems } from '../../engine/errors/files.ts';
import { findBookFiles } from '../../engine/formats/folders.ts';

/** The books in the folders that a page was given. A folder is walked when it is listed, and not for each member. */
export class Folders {
  readonly #listings = new Map<string, Promise<Map<string, string>>>();

  async list(folder: string): Promise<string[]> {
    return [...(await this.#walk(folder)).keys()];
  }

  /** A member is looked up, never joined to the folder's path, so that a page can't leave the folder. */
  async pathOf(folder: string, member: string): Promise<string> {
    const find = async (listing?: Promise<Map<string, string>>): Promise<string | undefined> =>
      (await listing)?.get(member);
    const path = (await find(this.#listings.get(folder))) ?? (await find(this.#walk(folder)));
    if (path === undefined) throw fileProblems.fileMissing(member);
    return path;
  }

  #walk(folder: string): Promise<Map<string, string>> {
    const listing = findBookFiles([folder]).then(
      ({ books }) => new Map(books.map(({ relativePath, input }) => [relativePath, input])),
    );
    this.#listings.set(folder, listing);
    return listing;
  }
}
