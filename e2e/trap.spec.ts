import { piecesOf } from '@mazemates/model/rounds/trap/pieces'
import { cornerOf, victimOf } from '@mazemates/model/rounds/trap/quarters'
import { wayOf } from '@mazemates/model/rounds/trap/ways'
import { trapsOf } from '@mazemates/protocol/race/traps'
import { boardOf, cellPoint, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { button, enter, expectAccessible, joinAs, openTab } from './support/room.ts'

test("a phone closes in on its victim's quarter, where taps and keys place pieces and take them back", async ({
  server,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Omar')
  const phone = await openPhone(undefined, { reducedMotion: 'reduce' })
  await enter(phone, links.play)
  await openTab(phone, 'Race')
  await whenStill(phone)
  const seat = host.seats[1].id
  await host.race.start({ kind: 'trap' })

  const traps = () => trapsOf(host.race.round)
  const placed = () => piecesOf(traps()).flatMap(({ by, piece }) => (by === seat ? piece : []))
  const way = wayOf(traps().puzzle, victimOf(cornerOf(traps(), seat)))
  const tap = async (cell: number) => {
    const { x, y } = await cellPoint(phone, traps().puzzle.maze.positionOf(cell))
    await phone.touchscreen.tap(x, y)
  }
  await expect(phone.getByTestId('trap-way')).toContainText(`way is ${way.length - 1}`)
  await expect(boardOf(phone)).toHaveAttribute('data-whole', 'false')

  await button(phone, 'Mud, 6 left').tap()
  await tap(way[5])
  await expect.poll(placed).toEqual(['mud'])
  await tap(way[1])
  await expect(phone.getByTestId('trap-hint')).toHaveText('That is too close to a start or the star.')
  await tap(way[5])
  await expect.poll(placed).toEqual([])

  for (const key of ['ArrowUp', 'Enter']) await phone.keyboard.press(key)
  await expect.poll(placed).toEqual(['mud'])
  await expect(button(phone, 'Mud, 5 left')).toBeVisible()
  await expectAccessible(phone)
  host.close()
})
