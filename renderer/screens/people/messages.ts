import { messages } from '../../shared/language.ts';

export const t = messages({
  title: { en: 'People and places', zh: '人物与地点' },
  lead: { en: 'Who and what a book names, where, and with whom.', zh: '书中有哪些名称，出现在何处，又与谁同现。' },
  views: { en: 'Views', zh: '视图' },
  emptyTitle: { en: 'Nobody to list yet', zh: '还没有可列出的人物' },
  emptyHint: { en: 'Add a book to the Library first.', zh: '请先把一本书加入书库。' },

  discoverTitle: { en: 'Find this book’s names', zh: '找出本书的名称' },
  discoverHint: {
    en: 'Jianjin reads the book once for the names and titles that the model doesn’t know. Without that, many are cut apart.',
    zh: '渐进会通读全书，找出模型不认识的名字和称号。不做这一步，许多名字会被切开。',
  },
  discover: { en: 'Find the names', zh: '查找名称' },
  discovering: { en: 'Finding the names', zh: '正在查找名称' },
  skipDiscovery: { en: 'List them as they are', zh: '直接列出' },
  notAdapted: {
    en: 'This model has not read this book, so it misses many names.',
    zh: '此模型没有读过这本书，会漏掉许多名称。',
  },
  useModel: (name: string) => ({ en: `Use ${name}`, zh: `改用 ${name}` }),

  network: { en: 'Network', zh: '关系网' },
  search: { en: 'Find or add a name', zh: '查找或添加名称' },
  addAs: (word: string) => ({ en: `Add ${word} as…`, zh: `把“${word}”添加为…` }),
  nothing: { en: 'There are none.', zh: '没有条目。' },
  name: { en: 'Name', zh: '名称' },
  times: { en: 'Times', zh: '次数' },
  strip: { en: 'From the first page to the last', zh: '全书分布（从头到尾）' },
  kind: { en: 'Kind', zh: '类别' },
  kindOf: (name: string) => ({ en: `Kind of ${name}`, zh: `“${name}”的类别` }),
  notWord: { en: 'Not one word', zh: '不是一个词' },
  choose: (name: string) => ({ en: `Choose ${name}`, zh: `选择“${name}”` }),
  showLines: { en: 'Show its lines', zh: '查看检索行' },
  read: (name: string) => ({ en: `Read where ${name} appears`, zh: `阅读“${name}”出现之处` }),
  mergeWith: (name: string, other: string) => ({ en: `Count ${other} as ${name}`, zh: `把“${other}”并入“${name}”` }),
  dismiss: (name: string, other: string) => ({ en: `${other} is not ${name}`, zh: `“${other}”不是“${name}”` }),
  mergeChosen: (names: string[]) => ({ en: `Count ${names.join(', ')} as one`, zh: `合并${names.join('、')}` }),
  chooseAnother: (name: string) => ({
    en: `Tick another name to count it with ${name}.`,
    zh: `再勾选一个名称，即可与“${name}”合并。`,
  }),
  separate: (name: string) => ({ en: `Count ${name} by itself`, zh: `单独统计“${name}”` }),
  inTwoWords: {
    en: 'Cut in two, and so not counted. Press one to make it a name:',
    zh: '以下名称被切成两个词，尚未计入。点击即可合为人名：',
  },
  saveCast: { en: 'Save the list as CSV', zh: '名单存为 CSV' },
  castFile: { en: 'names', zh: '名称' },
  hint: {
    en: 'A dashed name may be the same one: press it to count both together. A kind or a merge holds for every book.',
    zh: '虚线框中的名称可能指同一对象，点击即可合并统计。修改的类别与合并对所有书都有效。',
  },

  from: { en: 'From', zh: '从' },
  to: { en: 'To', zh: '到' },
  opening: { en: 'The opening', zh: '开头' },
  within: { en: 'Together in', zh: '同现范围' },
  sentence: { en: 'a sentence', zh: '同一句' },
  paragraph: { en: 'a paragraph', zh: '同一段' },
  size: { en: 'Names', zh: '名称数' },
  withPlaces: { en: 'Places and the rest too', zh: '包含地点等其他名称' },
  networkHint: {
    en: 'Each name’s strongest ties are drawn. Press a name for all of them. The GEXF and CSV files have every tie.',
    zh: '图中画出每个名称最强的联系。点击名称可查看它的全部联系。GEXF 和 CSV 文件包含所有联系。',
  },
  noTies: {
    en: 'No two names appear together here. Choose more chapters.',
    zh: '这一范围内没有同现的名称。请多选几章。',
  },
  strongest: { en: 'Most often together', zh: '同现最多' },
  togetherWith: (name: string) => ({ en: `Together with ${name}`, zh: `与“${name}”同现` }),
});

export const kinds = messages({
  person: { en: 'People', zh: '人物' },
  place: { en: 'Places', zh: '地点' },
  organisation: { en: 'Organisations', zh: '组织' },
  thing: { en: 'Things', zh: '事物' },
  none: { en: 'Not names', zh: '非名称' },
});

export const roles = messages({
  person: { en: 'Person', zh: '人名' },
  title: { en: 'Person’s title', zh: '专指一人的称号' },
  place: { en: 'Place', zh: '地名' },
  organisation: { en: 'Organisation', zh: '组织名' },
  thing: { en: 'Thing', zh: '事物名' },
  none: { en: 'Not a name', zh: '不是名称' },
});
