import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvTable = (string | number)[][];

const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'font-family', 'font-size'];
const PNG_SCALE = 3;

/** A chart that needs no style sheet, in the light theme's colours because it is headed for paper. */
export function asSvg(chart: SVGSVGElement): Blob {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  chart.style.colorScheme = 'light';
  chart.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    copies[index].removeAttribute('style');
    for (const property of PAINT) copies[index].setAttribute(property, style.getPropertyValue(property));
  });
  chart.style.colorScheme = '';
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

export async function asPng(chart: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(asSvg(chart));
  await image.decode();
  URL.revokeObjectURL(image.src);
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function asCsv(table: CsvTable): Blob {
  return new Blob([stringify(table, { bom: true, escape_formulas: true })], { type: 'text/csv' });
}
