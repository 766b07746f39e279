import type { Page } from 'playwright-core';

/** Drops files and folders from disk on the page, through the browser's own drag and drop. */
export async function dropFromDisk(page: Page, files: string[]) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
}
