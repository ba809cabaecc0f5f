import { animalOf, DEALT_ANIMALS, nameOfAnimal } from '@mazemates/protocol/people/animals'
import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'

async function party() {
  const sim = await simulation()
  const host = await sim.host('S.G')
  return { sim, host, send: (room, name, input) => sim.clock.during(room.send(name, input)) }
}

test('no face repeats until every one is taken, and people and bots are named after theirs', async () => {
  const { sim, host, send } = await party()
  await send(host, 'add-bot', { level: 'easy' })
  while (host.seats.length <= DEALT_ANIMALS.length) {
    await sim.join('play')
    await sim.clock.advance(100)
  }
  const [, bot, ...guests] = host.seats
  const last = guests.pop()
  expect([host.me, bot, ...guests].map(({ animal }) => animal).sort()).toEqual([...DEALT_ANIMALS].sort())
  expect(bot.name).toBe(`${nameOfAnimal(bot.animal)} Bot`)
  expect(guests.map(({ name }) => name)).toEqual(guests.map(({ animal }) => nameOfAnimal(animal)))
  expect(last.name.split(' ')[0]).toBe(nameOfAnimal(last.animal))
})

test('a newcomer gets the animal that they ask for or are called after, and any other if it is unknown', async () => {
  const { sim } = await party()
  expect((await sim.join('play', { animal: 'pig' })).me).toMatchObject({ name: 'Pig', animal: 'pig' })
  expect((await sim.join('play', { name: 'Seal' })).me.animal).toBe('seal')
  expect(DEALT_ANIMALS).toContain((await sim.join('play', { animal: 'griffin' })).me.animal)
})

test('being called after an animal does not deal a face that someone present has', async () => {
  const { sim } = await party()
  const first = await sim.join('play', { name: 'Sam', animal: 'seal' })
  const second = await sim.join('play', { name: 'Seal' })
  expect([first.me.animal, second.me.name]).toEqual(['seal', 'Seal'])
  expect(second.me.animal).not.toBe('seal')
})

test('a new animal outlasts a restart, and renames only someone who was called after the old one', async () => {
  const { sim, host, send } = await party()
  const [unnamed, renamed] = [await sim.join('play'), await sim.join('play', { animal: 'duck' })]
  await send(host, 'rename-seat', { seat: renamed.me.id, name: 'Duck' })
  await send(host, 'set-settings', { names: 'animals' })
  for (const room of [host, unnamed, renamed]) await send(room, 'set-profile', { animal: 'crab' })
  expect(await send(host, 'set-profile', { animal: 'ox' })).toMatchObject({ code: 'malformed' })
  await sim.restart()
  const { seats } = await sim.join('watch')
  expect(seats.slice(0, 3).map(({ name, animal }) => `${name} ${animal}`)).toEqual([
    'Ada crab',
    'Crab crab',
    'Duck crab',
  ])
})

test('a seat from release 1.0.0 has the face of its name, or else one of its own', () => {
  expect(['Otter', 'Fox 2', 'Owl Bot'].map((name) => animalOf({ id: 7, name }))).toEqual(['otter', 'fox', 'owl'])
  expect(animalOf({ id: 1, name: 'Wren' })).not.toBe(animalOf({ id: 2, name: 'Newt' }))
})
