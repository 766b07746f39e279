// Tags each line of standard input with @node-rs/jieba, a port of jieba to Rust, and prints it as word_TAG tokens.
import { readFileSync } from 'node:fs';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict.js';

const TO_PKU = { x: 'w', eng: 'nx', nrt: 'nr', nrfg: 'nr', df: 'd', mq: 'm', rr: 'r', rz: 'r', zg: 'z' };
const jieba = Jieba.withDict(dict);
const lines = readFileSync(0, 'utf8').split('\n');
const tagged = lines.map((line) =>
  jieba
    .tag(line, true)
    .filter(({ word }) => word.trim())
    .map(({ word, tag }) => `${word}_${TO_PKU[tag] ?? tag.replace(/^u.$/, 'u')}`)
    .join(' '),
);
console.log(tagged.join('\n'));
