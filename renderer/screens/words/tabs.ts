import type { Component } from 'svelte';
import Concordance from './concordance/Concordance.svelte';
import ByChapter from './counts/ByChapter.svelte';
import Dispersion from './counts/Dispersion.svelte';
import Frequencies from './counts/Frequencies.svelte';
import Keywords from './counts/Keywords.svelte';
import Dictionary from './dictionary/Dictionary.svelte';
import LearnedWords from './dictionary/LearnedWords.svelte';
import type { t } from './messages.ts';

interface Tab {
  name: keyof typeof t;
  component: Component;
  /** Whether it counts in a book or subcorpus, which must then be tagged first. */
  counts: boolean;
}

export const TABS: Tab[] = [
  { name: 'frequencies', component: Frequencies, counts: true },
  { name: 'keywords', component: Keywords, counts: true },
  { name: 'byChapter', component: ByChapter, counts: true },
  { name: 'dispersion', component: Dispersion, counts: true },
  { name: 'concordance', component: Concordance, counts: true },
  { name: 'learned', component: LearnedWords, counts: false },
  { name: 'dictionary', component: Dictionary, counts: false },
];
