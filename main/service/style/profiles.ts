import { group, sum } from 'd3-array';
import type { StyleQuestion } from '../../contract/calls/style.ts';
import type { TextProfile } from '../../contract/style.ts';
import { countWords, stretchOf } from '../../engine/counting/stretches.ts';
import { profileOf } from '../../engine/style/profile.ts';
import type { Workspace } from '../../store/workspace.ts';
import { CountedCorpus } from '../counts/corpus.ts';
import { dialogueOf, whyUntold } from '../counts/dialogue.ts';

export function profiles(workspace: Workspace, { texts, window, ...scope }: StyleQuestion<'profiles'>): TextProfile[] {
  return texts.map((text) => {
    const corpus = new CountedCorpus(workspace, { ...scope, text });
    return {
      name: corpus.name,
      words: corpus.countWords(),
      ...profileOf(corpus.stretches, corpus.vocabulary, window),
      dialogue: scope.keepTo ? undefined : countDialogue(workspace, corpus),
    };
  });
}

function countDialogue(workspace: Workspace, { name, stretches }: CountedCorpus): number | undefined {
  let words = 0;
  for (const [book, ofBook] of group(stretches, (stretch) => stretch.book)) {
    const dialogue = dialogueOf(workspace, book);
    if (whyUntold(dialogue, ofBook, name)) return undefined;
    words += sum(ofBook, (stretch) => countWords(stretchOf(stretch.text, stretch, dialogue.speeches)));
  }
  return words;
}
