import AxeBuilder from '@axe-core/playwright'
import { expect, type Locator, type Page } from '@playwright/test'
import { joinRoom } from '../../packages/sdk/src/join-room.ts'
import type { Room } from '../../packages/sdk/src/room.ts'

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true })
}

export function messageLine(page: Page): Locator {
  return page.getByTestId('message')
}

export function linkState(page: Page): Locator {
  return page.getByTestId('link-state')
}

export async function whenSaved(page: Page): Promise<void> {
  await expect(linkState(page)).toHaveText('Saved')
}

export async function enter(page: Page, link: string): Promise<void> {
  await page.goto(link)
  await whenSaved(page)
}

/** Someone without a browser. Close the room when the test is done. */
export function joinAs(link: string, name: string): Promise<Room> {
  return joinRoom(link, { name, timeoutMs: 30_000 })
}

export async function openTab(page: Page, name: 'Build' | 'Race' | 'Watch'): Promise<void> {
  await page.getByRole('tab', { name }).click()
}

/** On a phone. */
export async function openSheet(page: Page): Promise<void> {
  await page.locator('.panel-handle[aria-expanded=false]').click()
}

export async function openPeople(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: /^People/ }).click()
  return page.getByRole('dialog', { name: 'People' })
}

export async function openInvite(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: /^Invite/ }).click()
  return page.getByRole('dialog', { name: 'Invite' })
}

export async function chooseInRoomMenu(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: /^Room menu/ }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

export async function closeDialog(dialog: Locator): Promise<void> {
  // A question asked from within it stays, with a Close of its own, until the server has answered.
  await expect(dialog.getByRole('dialog')).toHaveCount(0)
  await dialog.getByRole('button', { name: 'Close' }).click()
  await expect(dialog).toBeHidden()
}

/** Choose no animal: an unnamed page may have been given that name, and this one would get a number. */
export async function rename(page: Page, name: string): Promise<void> {
  const people = await openPeople(page)
  await people.getByLabel('Your name').fill(name)
  await people.getByLabel('Your name').press('Enter')
  await expect(people.getByRole('listitem').first().locator('bdi')).toHaveText(name)
  await closeDialog(people)
}

export async function manage(page: Page, name: string, action: string, confirmed = false): Promise<void> {
  const people = await openPeople(page)
  await people.getByRole('button', { name: `Manage ${name}` }).click()
  await page.getByRole('menuitem', { name: action }).click()
  if (confirmed) await page.getByRole('dialog', { name }).getByRole('button', { name: action }).click()
  await closeDialog(people)
}

export async function typeCode(page: Page, code: string): Promise<void> {
  await page.getByLabel('Room code').fill(code)
  await page.getByRole('button', { name: 'Join' }).click()
}

/** Returns the new code. */
export async function replacePlayLink(page: Page, keepPresent = true): Promise<string> {
  const invite = await openInvite(page)
  const oldCode = await invite.getByTestId('code').innerText()
  await button(page, 'Replace this link').click()
  await page.getByRole('switch', { name: 'Keep those who are here' }).setChecked(keepPresent)
  await button(page, 'Replace link').click()
  await expect(invite.getByTestId('code')).not.toHaveText(oldCode)
  const code = await invite.getByTestId('code').innerText()
  await closeDialog(invite)
  return code
}

/** Checks the list of people, each as "name: role". */
export async function expectPeople(page: Page, expected: string[]): Promise<void> {
  const people = await openPeople(page)
  const read = (rows: Element[]): string[] =>
    rows.map((row) => [...row.children].map((part) => part.textContent).join(': '))
  await expect.poll(() => people.locator('.person').evaluateAll(read)).toEqual(expected)
  await closeDialog(people)
}

/** Runs in the page. The parts of it that scroll sideways. */
export function findTooWide(): string[] {
  return [...document.querySelectorAll('html, .header, .footer, .panel-body, .dialog-body')]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    .map(({ className, tagName }) => className || tagName)
}

/** No axe violation, and nothing that scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Text that is still fading in would be judged at the wrong contrast.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze()
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
  expect(await page.evaluate(findTooWide)).toEqual([])
  await page.emulateMedia({ reducedMotion: null })
}
