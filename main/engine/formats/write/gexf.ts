// An undirected, weighted graph in GEXF 1.2, which Gephi and NetworkX read.
import { element, openTag, XML_DECLARATION } from './xml.ts';

export interface Graph {
  description: string;
  /** All have the same attributes, whose numbers are whole. */
  nodes: { label: string; attributes: Record<string, string | number> }[];
  /** Between nodes, by their numbers. */
  edges: { source: number; target: number; weight: number }[];
}

export function gexfOf({ description, nodes, edges }: Graph): string {
  const declared = Object.entries(nodes[0]?.attributes ?? {}).map(([title, value]) =>
    element('attribute', '', { id: title, title, type: typeof value === 'number' ? 'integer' : 'string' }),
  );
  const written = nodes.map(({ label, attributes }, id) => {
    const values = Object.entries(attributes).map(([name, value]) => element('attvalue', '', { for: name, value }));
    return `${openTag('node', { id, label })}<attvalues>${values.join('')}</attvalues></node>`;
  });
  const lines = [
    openTag('gexf', { xmlns: 'http://www.gexf.net/1.2draft', version: '1.2' }),
    `<meta>${element('creator', 'Jianjin')}${element('description', description)}</meta>`,
    openTag('graph', { mode: 'static', defaultedgetype: 'undirected' }),
    ...[openTag('attributes', { class: 'node' }), ...declared, '</attributes>'],
    ...['<nodes>', ...written, '</nodes>'],
    ...['<edges>', ...edges.map((edge, id) => element('edge', '', { id, ...edge })), '</edges>'],
    '</graph>',
    '</gexf>',
  ];
  return `${XML_DECLARATION}${lines.join('\n')}\n`;
}
