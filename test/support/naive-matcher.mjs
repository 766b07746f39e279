// Patterns matched the obvious way, over sentences of { word, tag }: every way of matching is tried from every word.
// A pattern is { test }, { row }, { anyOf }, { part, min, max } or { label, part }.

/** Each way that `pattern` goes on from `way`, which is { end, labels }. */
function waysOf(pattern, words, way) {
  const { test, row, anyOf, label, part, min, max } = pattern;
  const onwards = (ways, next) => distinct(ways.flatMap((each) => waysOf(next, words, each)));
  if (test) return way.end < words.length && test(words[way.end]) ? [{ ...way, end: way.end + 1 }] : [];
  if (row) return row.reduce(onwards, [way]);
  if (anyOf) return anyOf.flatMap((each) => waysOf(each, words, way));
  if (label) return onwards([way], part).map(({ end, labels }) => ({ end, labels: { ...labels, [label]: end - 1 } }));
  const all = [];
  for (let count = 0, ways = [way]; count <= Math.min(max, min + words.length) && ways.length > 0; count++) {
    if (count >= min) all.push(...ways);
    ways = onwards(ways, part);
  }
  return all;
}

function distinct(ways) {
  return ways.length < 2 ? ways : [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];
}

/** The words of the shortest match from each word. `holds` is given the labelled words, and those of the match. */
export function naiveHits(sentences, pattern, holds = () => true) {
  return sentences.flatMap((words) =>
    words.flatMap((_, start) => {
      const ends = waysOf(pattern, words, { end: start, labels: {} }).flatMap(({ end, labels }) => {
        const labelled = Object.fromEntries(Object.entries(labels).map(([label, at]) => [label, words[at]]));
        return end > start && holds(labelled, words.slice(start, end)) ? end : [];
      });
      return ends.length > 0 ? [words.slice(start, Math.min(...ends))] : [];
    }),
  );
}
