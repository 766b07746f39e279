import type { Wording } from './problem.ts';

const NAMED = 10;

/** What the user should know about a file that is not quite the book in the Library. */
export const editionNotices = {
  otherEdition: (file: string, book: string): Wording => ({
    en: `${file} is another edition of the book ${book}, and what you corrected or left out there doesn't apply to it. To carry that over, add the file in the app's Library and choose “Carry over” in its menu.`,
    zh: `${file} 是《${book}》的另一个版本，你在那本书里的校正和排除对它不起作用。如需沿用，请在应用的书库中添加该文件，并在其菜单中选择“沿用校正”。`,
  }),
  correctionsLost(file: string, texts: string[]): Wording {
    const named = [...texts.slice(0, NAMED), ...(texts.length > NAMED ? ['…'] : [])];
    return {
      en: `${file} is now read otherwise than its book in the Library, and these corrections no longer fit everywhere: ${named.join(', ')}. Add the file again in the app to see where.`,
      zh: `${file} 现在的读法与书库中的那本书不同，以下校正有些位置已对不上：${named.join('、')}。请在应用中重新添加该文件，查看具体位置。`,
    };
  },
};
