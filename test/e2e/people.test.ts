import { describe, expect, test } from 'vitest';
import { insertEntries } from '../../main/store/dictionary.ts';
import { chromiumPath } from '../support/chromium.ts';
import { addText } from '../support/counting.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { scratchWorkspace } from '../support/workspace.ts';
import { useApp } from './app.ts';
import { button, downloadOf, eventually, expectAccessible, goTo, press, see } from './page.ts';

const BOOK = [
  ...['第一章 渡口', ...PARAGRAPHS.slice(0, 2), '柳远山到了渡口。他看见远山的船还在。'],
  ...['第二章 大雨', ...PARAGRAPHS.slice(2), '远山问阿苇：“走不走？”', '阿苇没有回答远山。'],
].join('\n');

describe.skipIf(!chromiumPath)('the People screen', () => {
  const open = useApp();

  test('finds the names at one press, then mends, merges, draws and follows them', async () => {
    // Whatever the model would make of them.
    const entries = Object.entries({ 柳远山: 'nr', 远山: 'nr', 阿苇: 'ns' });
    const workspace = scratchWorkspace();
    await addText(workspace, '渡口', BOOK);
    workspace.write((db) =>
      insertEntries(
        db,
        entries.map(([word, tag]) => ({ word, tag, force: true })),
      ),
    );
    const { page } = await open(workspace.folder);
    const row = (name) => page.getByRole('row').filter({ has: button(page, name) });
    const showTab = (name) => page.getByRole('button', { name: new RegExp(`^${name} \\d`) }).click();
    await goTo(page, 'People');
    await press(page, 'Find the names');
    await showTab('Places');
    await page.getByLabel('Kind of 阿苇').selectOption('person');
    await row('阿苇').waitFor({ state: 'detached' });
    await showTab('People');
    await press(page, 'Count 柳远山 as 远山');
    await eventually(() => row('远山').getByRole('cell').first().textContent()).toBe('4');
    await expectAccessible(page);

    await press(page, 'Network');
    await page.getByLabel('From').selectOption('第二章 大雨');
    await press(page, '远山 2');
    await see(page, 'Together with 远山');
    await press(page, 'Save “Network”');
    const { name, bytes } = await downloadOf(page, () => press(page, 'Save as GEXF'));
    expect([name, bytes.toString()]).toEqual(['渡口 Network.gexf', expect.stringContaining('weight="2"')]);

    await press(page, '阿苇');
    await eventually(() => page.getByRole('heading', { level: 1 }).textContent()).toBe('Words');
    await see(page, '没有');
    await goTo(page, 'People');
    await showTab('People');
    await press(page, 'Read where 阿苇 appears');
    await see(page.locator('.paragraph'), '阿苇');
  });
});
