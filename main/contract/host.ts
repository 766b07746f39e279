// What a page and its host exchange. A page never names a path: it holds handles to what the user gave it.

/** A file or folder that the user dropped or chose, and that the service may therefore read. */
export interface SourceHandle {
  handle: string;
  /** Its last path segment. */
  name: string;
  kind: HandleKind;
}

/** A file or folder that the user chose for output, and that the service may therefore write. */
export interface DestinationHandle {
  handle: string;
  name: string;
  kind: HandleKind;
}

export type HandleKind = 'file' | 'folder';

export interface SourceRequest {
  kind: HandleKind;
  /** Without the dot. Any file may be chosen if this is left out. */
  extensions?: string[];
  multiple?: boolean;
}

export interface DestinationRequest {
  kind: HandleKind;
  /** The name to suggest, a file's with its extension. */
  name: string;
}

/** Carries text both ways and in order between one page and the service. */
export interface Channel {
  send(message: string): void;
  onMessage(listener: (message: string) => void): void;
}

export type Language = 'en' | 'zh';

export const SCREENS = [
  'library',
  'adaption',
  'reader',
  'domains',
  'people',
  'words',
  'style',
  'batch',
  'check',
  'evaluate',
] as const;

/** In the sidebar and the native menu alike. */
export const SCREEN_NAMES = {
  library: { en: 'Library', zh: '书库' },
  adaption: { en: 'Adaption', zh: '适应' },
  reader: { en: 'Reader', zh: '阅读' },
  domains: { en: 'Domains', zh: '领域' },
  people: { en: 'People', zh: '人物' },
  words: { en: 'Words', zh: '词语' },
  style: { en: 'Style', zh: '文体' },
  batch: { en: 'Batch', zh: '批量' },
  check: { en: 'Check', zh: '核对' },
  evaluate: { en: 'Evaluate', zh: '评测' },
};

/** What the native menu asks of the page: to choose books, to undo or redo, or to show a screen. */
export type MenuCommand = 'addBooks' | 'undo' | 'redo' | (typeof SCREENS)[number];
