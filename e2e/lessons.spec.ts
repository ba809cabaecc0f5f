import type { Page } from '@playwright/test'
import { stackOrQueue } from '../packages/model/src/lessons/built-in/stack-or-queue.ts'
import { tabTo } from './support/building.ts'
import { expect, test } from './support/fixtures.ts'
import { giveLesson } from './support/lessons.ts'
import { button, chooseInRoomMenu, enter, expectAccessible, messageLine, openTab } from './support/room.ts'
import { chooseMore, downloadLines, expectStep, press, solveTo, TWO_WAYS, watchMaze } from './support/watch.ts'

test('Teach offers a lesson, and a clicker alone gives it to a phone and 35 more pupils', async ({
  page,
  openPhone,
}) => {
  test.slow()
  await giveLesson(page, openPhone, stackOrQueue, async (moment, phone) => {
    // The run-up is over, so the button no longer says Skip ahead.
    if (moment === 'slide 2') await expect(button(page, 'Ask')).toBeVisible()
    if (/^(answer 2|exercise)/.test(moment)) for (const screen of [page, phone]) await expectAccessible(screen)
    if (moment !== 'slide 3') return
    await phone.reload()
    await expect(phone.getByText(stackOrQueue.slides[2].caption)).toBeVisible()
    await expectAccessible(page)
    await expectAccessible(phone)

    await phone.setViewportSize({ width: 740, height: 360 })
    const edges = (part: string) => phone.locator(part).evaluate((element) => element.getBoundingClientRect().toJSON())
    await expect.poll(async () => (await edges('.stage')).top - (await edges('.slide-bar')).bottom).toBeCloseTo(0)
    await phone.setViewportSize({ width: 360, height: 740 })
  })
})

async function addMoment(page: Page, caption: string, slide: number): Promise<void> {
  await chooseMore(page, 'Add this moment')
  await page.getByLabel('Caption').fill(caption)
  if (slide === 1) await expectAccessible(page)
  await press(page, 'Add slide')
  await expect(messageLine(page)).toHaveText(`That is now slide ${slide} of My lesson.`)
}

test('a teacher makes a lesson, mends it, and gives it from a file in another room', async ({ server, page }) => {
  await watchMaze(page, (await server.createRoom()).links.host, TWO_WAYS)
  await expect(page.getByText('Start a lesson')).toHaveCount(0)
  await solveTo(page, 3, 'Depth-first', 'ListStack')
  await addMoment(page, 'A <b>fork</b>', 1)
  await page.keyboard.press('End')
  await addMoment(page, 'The end', 2)

  await chooseMore(page, 'Lessons')
  await expectAccessible(page)
  await page.getByRole('listitem', { name: 'My lesson' }).getByRole('button', { name: 'Slides' }).click()
  const slides = page.getByRole('dialog', { name: 'Slides' }).getByRole('listitem')
  const act = (place: number, name: string) => slides.nth(place).getByRole('button', { name }).click()
  await page.getByRole('textbox', { name: 'Title' }).fill('Two ways')
  await act(1, 'Move up')
  await expect(slides).toHaveText([/The end.*at the end/, /A <b>fork<\/b>.*after 1 visit/])
  await act(1, 'Delete')
  await expect(slides).toHaveCount(1)
  await press(page, 'Undo delete')
  await act(1, 'Edit')
  await page.getByRole('switch', { name: 'Ask the room' }).check()
  await expectAccessible(page)
  await tabTo(button(page, 'Done'))
  await page.keyboard.press('Enter')
  await expect(slides.nth(1)).toBeFocused()
  await expect(slides.nth(1)).toContainText('Question')
  const file = (await downloadLines(page, () => press(page, 'Download'))).join('\r\n')

  await enter(page, (await server.createRoom()).links.host)
  await openTab(page, 'Watch')
  await button(page, /^Lessons/).click()
  const open = (text: string) =>
    page
      .getByRole('dialog')
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) })
  await open(file.replace('"version": 1', '"version": 9'))
  await expect(page.getByRole('alert')).toContainText('from a newer Mazemates')
  await open(file)
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Two ways')
  await act(1, 'Show')
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('A <b>fork</b>')
  await expectStep(page, 5)
  await page.keyboard.press('ArrowRight')
  await expectStep(page, 6)

  await chooseInRoomMenu(page, 'Make a copy')
  await expect(messageLine(page)).toContainText('your own copy')
  await openTab(page, 'Watch')
  await button(page, /^Lessons/).click()
  await expect(page.getByRole('listitem', { name: 'Two ways' })).toContainText('2 slides')
})
