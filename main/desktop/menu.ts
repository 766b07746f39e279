import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { SCREENS, type Language, type MenuCommand } from '../contract/host.ts';
import { LABELS, type Label } from './labels.ts';

type Role = Item['role'] & Label;

const SEPARATOR: Item = { type: 'separator' };

export function applicationMenu(language: Language, send: (command: MenuCommand) => void): Menu {
  const roles = (...names: Role[]): Item[] => roleItems(language, names);
  const menu = (label: Label, ...groups: Item[][]): Item => ({
    label: LABELS[label][language],
    submenu: groups.flatMap((group, index) => (index === 0 ? group : [SEPARATOR, ...group])),
  });
  const command = (name: MenuCommand, key?: string | number): Item => ({
    label: LABELS[name][language],
    accelerator: key === undefined ? undefined : `CmdOrCtrl+${key}`,
    click: () => send(name),
  });

  const isMac = process.platform === 'darwin';
  // Only nine get a key, since 0 resets the zoom.
  const screens = SCREENS.map((screen, index) => command(screen, index < 9 ? index + 1 : undefined));
  // The role's own key, `Plus`, needs Shift on most keyboards.
  const [zoomIn, ...zoom] = roles('zoomIn', 'zoomOut', 'resetZoom');
  const zooming = [{ ...zoomIn, accelerator: 'CmdOrCtrl+=' }, { ...zoomIn, visible: false }, ...zoom];
  const menus = [
    menu('fileMenu', [command('addBooks', 'O')], roles(isMac ? 'close' : 'quit')),
    menu('editMenu', [command('undo', 'Z'), command('redo', 'Shift+Z')], roles('cut', 'copy', 'paste', 'selectAll')),
    menu('viewMenu', screens, zooming, roles('togglefullscreen', 'reload')),
  ];
  if (!isMac) return Menu.buildFromTemplate([...menus, menu('helpMenu', roles('about'))]);
  const appMenu = menu('app', roles('about'), roles('hide', 'hideOthers', 'unhide'), roles('quit'));
  return Menu.buildFromTemplate([appMenu, ...menus, menu('windowMenu', roles('minimize'))]);
}

/** For a right click on text. */
export function editMenu(language: Language, isEditable: boolean): Menu {
  return Menu.buildFromTemplate(roleItems(language, isEditable ? ['cut', 'copy', 'paste', 'selectAll'] : ['copy']));
}

function roleItems(language: Language, roles: Role[]): Item[] {
  return roles.map((role) => ({ role, label: LABELS[role][language] }));
}
