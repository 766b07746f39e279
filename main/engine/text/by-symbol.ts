/** `find`, remembered for each UTF-16 unit. It must give a whole number from 0 up. */
export function bySymbol(find: (symbol: string) => number): (symbols: string, at: number) => number {
  const known = new Int32Array(2 ** 16).fill(-1);
  return (symbols, at) => {
    const code = symbols.charCodeAt(at);
    return known[code] >= 0 ? known[code] : (known[code] = find(symbols[at]));
  };
}
