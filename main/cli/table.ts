/** Prints rows in aligned columns, for people. */
export function printTable(rows: (string | number)[][]): void {
  const cells = rows.map((row) => row.map(String));
  const width = (text: string): number => text.length + (text.match(/[\u2e80-\u9fff\uff01-\uff60]/g)?.length ?? 0);
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => width(row[column] ?? ''))));
  for (const row of cells) {
    console.log(
      row
        .map((cell, column) => cell + ' '.repeat(widths[column] - width(cell)))
        .join('  ')
        .trimEnd(),
    );
  }
}
