import { expect, type Page } from '@playwright/test'
import { type Lesson, puzzleOf } from '../../packages/model/src/lessons/lesson.ts'
import { stepOfMoment } from '../../packages/model/src/lessons/moment.ts'
import type { Position } from '../../packages/model/src/position.ts'
import { runSearch } from '../../packages/model/src/search/searches.ts'
import { granted, workOut } from '../../packages/server/src/testing/pupils.ts'
import { clickCell } from './board.ts'
import { pressKeyAt } from './presses.ts'
import { button, joinAs, whenSaved } from './room.ts'
import { expectStep, press } from './watch.ts'

const PUPILS = 35

/** Gives a built-in lesson from the home page on, with Page Down. `atEach` is called at each thing that the class sees. */
export async function giveLesson(
  projector: Page,
  openPhone: (link: string) => Promise<Page>,
  { title, slides }: Lesson,
  atEach: (moment: string, phone: Page) => Promise<void>,
): Promise<void> {
  await projector.setViewportSize({ width: 1280, height: 720 })
  await projector.goto('/')
  await press(projector, 'Teach')
  await press(projector, title)
  await press(projector, 'This lesson')
  await projector.getByRole('menuitem', { name: 'Projector view' }).click()
  const link = projector.url()
  const phone = await openPhone(link)
  await whenSaved(phone)
  const pupils = await Promise.all(Array.from({ length: PUPILS }, (_, n) => joinAs(link, `Pupil ${n + 1}`)))
  const [first] = pupils

  // Every press is doubled, as a worn clicker's is, and the second half comes after the room has moved on.
  let clickedAt = Date.now()
  async function click(key: 'PageDown' | 'PageUp' = 'PageDown'): Promise<void> {
    const turn = first.lesson.slide?.turn
    clickedAt = Math.max(Date.now(), clickedAt + 1000)
    await pressKeyAt(projector, key, clickedAt)
    await first.until(() => first.lesson.slide?.turn !== turn)
    await pressKeyAt(projector, key, clickedAt + 100)
  }

  for (const [place, { caption, maze, watch, question, exercise }] of slides.entries()) {
    if (place > 0) await click()
    for (const page of [projector, phone]) {
      await expect(page.getByText(caption)).toBeInViewport({ ratio: 1 })
      if (watch) await expectStep(page, stepOfMoment(maze, watch))
    }
    await atEach(`slide ${place + 1}`, phone)

    if (question && watch) {
      const [start, goal] = [maze.start, maze.goal] as Position[]
      const cells = puzzleOf(maze).maze
      const { order } = runSearch(cells, start, goal, { ...watch, search: watch.searches[0] })
      const right = cells.positionOf(order[Number(watch.visits)])
      await click()
      for (const pupil of pupils) await pupil.until(() => pupil.watch.question)
      await Promise.all(pupils.map((pupil, n) => granted(pupil.watch.guess(n < 24 ? right : goal))))
      await expect(phone.getByText('tap your guess')).toBeVisible()
      await atEach(`question ${place + 1}`, phone)
      await clickCell(phone, right)
      await expect(projector.getByTestId('answered')).toHaveText('36 of 36 answered')
      await click()
      await expect(phone.getByRole('heading', { name: /^Yes, it was/ })).toBeVisible()
      await expect(projector.getByText('25 of 36 got it.', { exact: true })).toBeVisible()
      await atEach(`answer ${place + 1}`, phone)
    }
    if (exercise) {
      await click()
      await Promise.all(
        pupils.map(async (pupil) => {
          await pupil.until(() => pupil.exercises.all.length > 0)
          const { work } = await granted(pupil.exercises.start(pupil.exercises.all[0].id))
          await granted(pupil.exercises.handIn(work, workOut(exercise, work)))
        }),
      )
      await expect(button(phone, 'Hand in')).toBeVisible()
      await expect(projector.locator('[data-stat=Right]')).toHaveText(String(PUPILS))
      await atEach(`exercise ${place + 1}`, phone)
    }
  }
  await click('PageUp')
  await expect(phone.getByTestId('slide')).toHaveText(`${slides.length - 1} of ${slides.length}`)
  await projector.getByRole('button', { name: 'This lesson' }).click()
  await projector.getByRole('menuitem', { name: 'End the lesson' }).click()
  await expect(phone.getByTestId('slide')).toHaveCount(0)
  for (const pupil of pupils) pupil.close()
}
