import { clickCell } from './support/board.ts'
import { closedRows, expect, expectBoard, press, tabTo, test } from './support/building.ts'
import { button, closeDialog, expectAccessible, whenSaved } from './support/room.ts'

test('a maze can be built by keyboard alone', async ({ site, page }) => {
  await site.open(...closedRows(5, 4))
  await tabTo(page.getByRole('application', { name: 'Maze cursor' }))
  await expect(page.getByText('(0, 0) closed')).toHaveAttribute('aria-live', 'polite')

  await page.keyboard.down('Shift')
  await press(page, 'ArrowRight ArrowRight ArrowDown')
  await page.keyboard.up('Shift')
  await site.expectSaved('...##', '##.##', '#####', '#####')
  await press(page, 'l Space ArrowDown ArrowDown Space Space Alt+ArrowRight Enter g Space')
  await press(page, 'Alt+ArrowUp Alt+ArrowLeft e Space')
  await site.expectSaved('S..##', '##.##', '##.##', '##..G')
  await whenSaved(page)

  // The first Escape drops the rectangle, and the second gives the arrows back to the explorer.
  await press(page, 'r Space Alt+ArrowRight Escape Escape ArrowRight')
  await expect(page.getByTestId('surroundings')).toContainText('At 1, 0')
  await press(page, 'k f b ArrowLeft ArrowLeft ArrowDown Space ArrowDown Space Control+z Control+z Control+y')
  await whenSaved(page)
  await site.expectSaved('S..##', '#####', '##.##', '##..G')
})

test('a version is named, restored and deleted by keyboard alone', async ({ site, page }) => {
  await site.open('S.G')
  await tabTo(button(page, 'History'))
  await press(page, 'Enter')
  await tabTo(page.getByLabel('Name the maze as it is now'))
  await press(page, 'A Tab Enter')
  const versions = page.getByRole('list', { name: 'Versions' })
  await expect(versions).toBeFocused()
  await site.colleague.reset()
  await expect(versions).toContainText('Before Mia reset the maze')
  await tabTo(button(page, 'Restore A'))
  await press(page, 'Enter')
  await site.expectSaved('S.G')

  await expect(button(page, 'History')).toBeFocused()
  await press(page, 'Enter')
  await tabTo(button(page, 'Delete A'))
  await press(page, 'Enter')
  await tabTo(button(page, 'Delete'))
  await press(page, 'Enter')
  await expect(button(page, 'Delete A')).toHaveCount(0)
  await expect(versions).toBeFocused()
})

test('undo is on the key marked Z, or in its place where no key is', async ({ site, page }) => {
  await site.open('#####')
  const keyboard = await page.context().newCDPSession(page)
  const withCtrl = (key, code) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', modifiers: 2, key, code })
  for (const x of [0, 2, 4]) await clickCell(page, { x, y: 0 })
  await withCtrl('w', 'KeyZ')
  await withCtrl('z', 'KeyW')
  await withCtrl('я', 'KeyZ')
  await clickCell(page, { x: 3, y: 0 })
  await expectBoard(page, '.##.#')
})

test('typing in a field picks no tool, and the help sheet lists the keys', async ({ site, page }) => {
  await site.open('S.G')
  await page.getByLabel('Seed').pressSequentially('24')
  await expect(button(page, 'Clear')).toHaveAttribute('aria-pressed', 'true')
  await page.getByLabel('Seed').blur()
  await press(page, '2')
  await expect(button(page, 'Fill')).toHaveAttribute('aria-pressed', 'true')

  await press(page, '?')
  const help = page.getByRole('dialog', { name: 'Shortcuts' })
  await expect(help).toContainText('UndoCtrl + Z')
  await press(page, 'c')
  await expectAccessible(page)
  await closeDialog(help)
  await expect(button(page, 'Fill')).toHaveAttribute('aria-pressed', 'true')
})
