import { Explorer } from '@mazemates/model/explorer'
import { Maze } from '@mazemates/model/maze'
import { stepMsOnto } from '@mazemates/model/step'
import { describe, expect, test } from 'vitest'
import { Steering } from './steering.ts'
import { describeSurroundings } from './surroundings.ts'

/** Plays inputs, each at its millisecond, at the game's pace. The walk is a letter a step, and "!" for a bump. */
function walk(rows, inputs, until = 3000, floorMs = 100) {
  const text = rows.join('')
  const maze = new Maze(
    rows[0].length,
    rows.length,
    Uint8Array.from(text, (cell) => Number(cell !== '#')),
  )
  for (const { 0: digit, index } of text.matchAll(/\d/g)) maze.setCostFor(maze.positionOf(index), Number(digit))
  const explorer = new Explorer(maze.positionOf(text.indexOf('S')))
  const steering = new Steering()
  const around = () => ({
    position: explorer.position,
    heading: explorer.heading,
    onGoal: text[maze.indexOf(explorer.position)] === 'G',
    maze,
    floorMs,
  })
  let steps = ''
  let freeAt = 0
  let endedAt = 0
  for (let now = 0; now <= until; now += 10) {
    for (const [time, input, move] of inputs) {
      if (time !== now) continue
      if (input === 'press') steering.press(move, move, now)
      else steering[input](move)
    }
    const move = now >= freeAt && steering.next(around(), now)
    if (!move) continue
    const stepped = explorer.move(move, maze)
    steps += stepped ? explorer.heading[0] : move === 'LEFT' || move === 'RIGHT' ? '' : '!'
    freeAt = endedAt = now + (stepped ? stepMsOnto(maze, maze.indexOf(explorer.position), floorMs) : 10)
  }
  return { steps, endedAt, said: describeSurroundings(around()) }
}

const key = (move, down, up = -1) => [
  [down, 'press', move],
  [up, 'release', move],
]
const SIDE_ROAD = ['S.........', '#####.####', '#####.####', '#####.####']

describe('keys', () => {
  test('a turn pressed early, during a slow step, still waits for its corner', () => {
    const rows = ['S.4..', '###.#']
    expect(walk(rows, [...key('EAST', 0, 400), ...key('SOUTH', 500, 550)]).steps).toBe('EEES')
  })

  test("at a round's slower pace, a turn pressed late in a step through mud still waits for its corner", () => {
    const inputs = [...key('EAST', 0, 700), ...key('SOUTH', 720, 760)]
    expect(walk(['S.4..', '###.#'], inputs, 3000, 150).steps).toBe('EEES')
  })

  test('a key that is let go in water takes no further step', () => {
    expect(walk(['S888....'], key('EAST', 0, 1200), 5000).steps).toBe('EE')
  })

  test('impatient taps in water carry the explorer two cells further at most, and a turn among them is kept', () => {
    const taps = [0, 100, 200, 300, 400, 500, 600].flatMap((time) => key('EAST', time, time + 50))
    expect(walk(['S8......', '###.####'], [...taps, ...key('SOUTH', 700, 750)]).steps).toBe('EEES')
  })

  test.each([0, 50, 110, 160])('a tap of %i ms is exactly one step', (ms) => {
    expect(walk(['S.....'], key('EAST', 0, ms)).steps).toBe('E')
  })

  test('taps that come faster than the top speed are all taken, in order', () => {
    const taps = ['EAST', 'EAST', 'SOUTH', 'SOUTH', 'WEST'].flatMap((move, n) => key(move, n * 20, n * 20 + 10))
    expect(walk(['S...', '##.#', '...#'], taps).steps).toBe('EESSW')
  })

  test('slow taps one after another never turn into a run', () => {
    const taps = [0, 150, 300].flatMap((time) => key('EAST', time, time + 130))
    expect(walk(['S.......'], taps).steps).toBe('EEE')
  })

  test('a held key runs to the wall, and a press there bumps once', () => {
    expect(walk(['S....'], [...key('EAST', 0, 1000), ...key('EAST', 1500)]).steps).toBe('EEEE!')
  })

  test('stopping ends a run though no key came up', () => {
    expect(walk(['S........'], [...key('EAST', 0), [300, 'stop']]).steps).toBe('EEE')
  })

  test('a turn tapped a little early is taken at the corner', () => {
    expect(walk(SIDE_ROAD, [...key('EAST', 0), ...key('SOUTH', 200, 240)]).steps).toBe('EEEEES')
  })

  test('a turn tapped far too early is forgotten, and costs the runner nothing', () => {
    const rows = ['S.........', '########.#']
    expect(walk(rows, [...key('EAST', 0), ...key('SOUTH', 200, 240)])).toEqual(walk(rows, key('EAST', 0)))
  })

  test('a turn that is held waits for its corner, and loses no time there', () => {
    const { steps, endedAt } = walk(SIDE_ROAD, [...key('EAST', 0), ...key('SOUTH', 180)])
    expect([steps, endedAt]).toEqual(['EEEEESSS', 870])
  })

  test('a runner who changes keys one cell short coasts to the corner', () => {
    expect(walk(SIDE_ROAD, [...key('EAST', 0, 400), ...key('SOUTH', 450)]).steps).toBe('EEEEESSS')
  })

  test('one who stands a cell short of the corner only bumps', () => {
    expect(walk(['S..', '##.'], [...key('EAST', 0, 50), ...key('SOUTH', 100, 150)]).steps).toBe('E!')
  })

  test('two opposite keys do not shake the explorer to and fro', () => {
    expect(walk(['S......'], [...key('EAST', 0), ...key('WEST', 200)]).steps).toBe('EEWW')
  })

  test('a held Left turns once, and an early Right waits for the corner', () => {
    const inputs = [...key('LEFT', 0), ...key('FORWARD', 20), ...key('RIGHT', 300, 340)]
    expect(walk(SIDE_ROAD, inputs).steps).toBe('EEEEESSS')
  })
})

describe('swipes', () => {
  const BENDS = ['S..#.', '##.#.', '##...', '####.']

  test('a swipe runs round bends to the next junction', () => {
    expect(walk(BENDS, [[0, 'swipe', 'EAST']]).steps).toBe('EESSEE')
  })

  test('a swipe made on the way is taken at the junction', () => {
    expect(
      walk(BENDS, [
        [0, 'swipe', 'EAST'],
        [450, 'swipe', 'SOUTH'],
      ]).steps,
    ).toBe('EESSEES')
  })

  test('a swipe backwards turns round at once, even after one that is still waiting', () => {
    const inputs = [
      [0, 'swipe', 'EAST'],
      [50, 'swipe', 'NORTH'],
      [250, 'swipe', 'WEST'],
    ]
    expect(walk(['S.......'], inputs).steps).toBe('EEEWWW')
  })

  test('a swipe into a wall bumps once', () => {
    expect(walk(BENDS, [[0, 'swipe', 'NORTH']]).steps).toBe('!')
  })

  test('a run ends on the goal, and after one lap of a ring', () => {
    expect(walk(['S.G..'], [[0, 'swipe', 'EAST']]).steps).toBe('EE')
    expect(walk(['S..', '.#.', '...'], [[0, 'swipe', 'EAST']]).steps).toBe('EESSWWNN')
  })

  test('a run wades through mud in a corridor, but in the open it stops where the ground gets costlier', () => {
    expect(walk(['S.44..'], [[0, 'swipe', 'EAST']]).steps).toBe('EEEEE')
    expect(walk(['S.44..', '......'], [[0, 'swipe', 'EAST']]).steps).toBe('E')
    expect(walk(['S44..8', '......'], [[0, 'swipe', 'EAST']]).steps).toBe('EEEE')
  })

  test('a run crosses a hall, as far as a door in its side', () => {
    expect(walk(['###.##', 'S.....', '......'], [[0, 'swipe', 'EAST']]).steps).toBe('EEE')
  })
})

test('a screen reader hears the open ways first, and then the place', () => {
  expect(walk(['S..', '#.#'], key('EAST', 0, 10)).said).toBe('Open: east, south, west. At 1, 0, facing east.')
})

test('a screen reader hears the terrain underfoot and on each side', () => {
  expect(walk(['S28', '#5#'], key('EAST', 0, 10)).said).toBe(
    'Open: east (water, cost 8), south (cost 5), west. At 1, 0 (sand, cost 2), facing east.',
  )
})
