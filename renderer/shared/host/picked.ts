// Files as a browser hands them to a page: from a drop, or from a file input.
import type { HandleKind, SourceRequest } from '../../../main/contract/host.ts';

export interface Picked {
  name: string;
  kind: HandleKind;
  /** A folder's files, each with its path in the folder. A file is its own only member, with an empty path. */
  members: Member[];
}

interface Member {
  path: string;
  file: File;
}

export function pickedByDrop(data: DataTransfer): Promise<Picked[]> {
  const picked = [...data.items].flatMap((item): (Picked | Promise<Picked>)[] => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory)
      return [membersOf(entry).then((members) => ({ name: entry.name, kind: 'folder', members }))];
    const file = item.getAsFile();
    return file ? [pickedFile(file)] : [];
  });
  return Promise.all(picked);
}

export async function pickedByDialog({ kind, extensions = [], multiple = false }: SourceRequest): Promise<Picked[]> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = extensions.map((extension) => `.${extension}`).join(',');
  input.multiple = multiple;
  input.webkitdirectory = kind === 'folder';
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });

  const files = [...(input.files ?? [])];
  if (kind === 'file' || files.length === 0) return files.map(pickedFile);
  const [name] = files[0].webkitRelativePath.split('/');
  const members = files.map((file) => ({ path: file.webkitRelativePath.slice(name.length + 1), file }));
  return [{ name, kind, members }];
}

function pickedFile(file: File): Picked {
  return { name: file.name, kind: 'file', members: [{ path: '', file }] };
}

async function membersOf(entry: FileSystemEntry, path = ''): Promise<Member[]> {
  if (entry.isFile) {
    return [
      { path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) },
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const members: Member[] = [];
  // A reader gives about a hundred entries at a time.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (children.length === 0) return members;
    for (const child of children)
      members.push(...(await membersOf(child, path ? `${path}/${child.name}` : child.name)));
  }
}
