import { slowLink } from '../packages/server/src/sockets/testing/slow-link.ts'
import { expect, test } from './support/fixtures.ts'
import { expectAccessible, joinAs, linkState, whenSaved } from './support/room.ts'

const BIG = { width: 2048, height: 2048 }
/** Slow enough that a maze of that size is still on its way when the test has looked at the page. */
const SLOW = 10_000
const FAST = Number.POSITIVE_INFINITY

test('a big maze shows its progress on a slow link, while joining and in the room', async ({ server, openPhone }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Ada')
  await host.randomize(BIG)
  const link = await slowLink(server.port, { bytesPerSecond: FAST })
  const phone = await openPhone()
  const bar = phone.getByRole('progressbar', { name: 'Loading' })
  const percent = async (): Promise<number> => Number(await bar.getAttribute('value'))

  // The page's own files come straight from the server, so that only the room is slow.
  await phone.route(/\/assets\//, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: server.url + new URL(route.request().url()).pathname }) })
  })
  link.bytesPerSecond = SLOW
  await phone.goto(link.to(links.play))
  // This takes longer than the page waits before it says that the server is not answering.
  await expect.poll(percent).toBeGreaterThan(13)
  await expect(phone.getByRole('status')).toHaveText('Loading a big maze.')
  await expectAccessible(phone)
  link.bytesPerSecond = FAST
  await whenSaved(phone)

  link.bytesPerSecond = SLOW
  await host.randomize(BIG)
  await expect(linkState(phone)).toHaveText(/^Loading\d+%$/)
  await expect.poll(percent).toBeGreaterThan(await percent())
  await expectAccessible(phone)
  link.bytesPerSecond = FAST
  await whenSaved(phone)
  await expect(bar).toBeHidden()
  host.close()
  link.close()
})
