// Each caption is quoted here with its figures worked out by the real searches. A digit that no quote covers fails.

import { expect, test } from 'vitest'
import { ArrayStack } from '../../containers/stack.ts'
import { Explorer } from '../../explorer.ts'
import { carve } from '../../generators/generators.ts'
import { marksVisited } from '../../playback/pseudocode.ts'
import { Position } from '../../position.ts'
import { runSearch, SEARCHES, type SearchOptions } from '../../search/searches.ts'
import { TERRAINS } from '../../terrain.ts'
import { checkLesson } from '../check-lesson.ts'
import { type Lesson, puzzleOf, type Slide } from '../lesson.ts'
import { stepOfMoment } from '../moment.ts'
import { aStar } from './a-star.ts'
import { dijkstra } from './dijkstra.ts'
import { BUILT_IN_LESSONS } from './lessons.ts'
import { stackOrQueue } from './stack-or-queue.ts'
import { twoLabs } from './two-labs.ts'

const name = ({ x, y }: Position) => `(${x}, ${y})`

/** A slide's search, or another on its maze, replayed up to the slide's moment. */
function look(slide: Slide, options: Partial<SearchOptions> = {}) {
  const { maze } = puzzleOf(slide.maze)
  const [start, goal] = [slide.maze.start, slide.maze.goal] as Position[]
  const { searches = ['bfs'], visits = 'end', ...own } = slide.watch ?? {}
  const search = options.search ?? searches[0]
  const run = runSearch(maze, start, goal, { ...(search === searches[0] && own), ...options, search })
  const { pseudocode } = SEARCHES[search]
  const steps = run.state.log.view()
  const shown =
    search === searches[0] && slide.watch && visits !== 'end' ? stepOfMoment(slide.maze, slide.watch) : steps.length
  const entryOf = (cell: number, g: number) => {
    const h = run.state.grid.distance(cell, run.state.goal)
    return { cell, at: name(maze.positionOf(cell)), g, h, f: g + h }
  }
  const waiting: ReturnType<typeof entryOf>[] = []
  const array = new ArrayStack()
  const visited: typeof waiting = []
  let [taken, pushed] = [entryOf(run.state.start, 0), [] as typeof waiting]
  for (let step = 0; step < shown; step++) {
    const [line, cell] = [pseudocode[steps.lines[step]], steps.cells[step]]
    if (line.action === 'take') {
      const places = waiting.flatMap((entry, place) => (entry.cell === cell ? [place] : []))
      ;[taken] = waiting.splice(places.at(search === 'bfs' ? 0 : -1) as number, 1)
      array.pop()
    } else if (marksVisited(line)) {
      visited.push(taken)
      pushed = []
    } else if (line.action !== 'look') {
      const entry = line.action === 'begin' ? taken : entryOf(cell, taken.g + run.state.costOf(cell))
      for (const list of [waiting, pushed, array]) list.push(entry)
    }
  }
  const next = waiting.find(({ cell }) => cell === run.order[visited.length])
  const { steps: length, cost } = run.trail ?? {}
  const last = visited.at(-1) ?? taken
  return {
    maze,
    start,
    goal,
    steps: length,
    cost,
    visits: run.visited,
    order: run.order,
    visited,
    last,
    waiting,
    pushed,
    next,
    slots: array.capacity(),
  }
}

type Look = ReturnType<typeof look>
/** The parts of a caption that hold figures. It asserts the claims that have none. */
type Claims = (seen: Look, slide: Slide) => string[]

function holdCaptions({ slides }: Lesson, claims: Claims[]) {
  expect(claims).toHaveLength(slides.length)
  slides.forEach((slide, place) => {
    let rest = slide.caption
    for (const quote of claims[place](look(slide), slide)) {
      expect(rest).toContain(quote)
      rest = rest.replace(quote, '')
    }
    expect(rest).not.toMatch(/\d/)
  })
}

function isCarvedBy(generator: 'perfect' | 'loops', seed: number, { maze }: Look) {
  expect(carve({ width: maze.width, height: maze.height, generator, seed }).cells).toEqual(maze.cells)
}

function countLoops({ maze }: Look) {
  const open = [...maze.cells.keys()]
    .map((cell) => maze.positionOf(cell))
    .filter((at) => maze.getStateFor(at) === 'OPEN')
  return open.reduce((sum, at) => sum + maze.numOpenNeighbors(at) / 2, 0) - open.length + 1
}

const nothing: Claims = () => []

test('every figure and claim of "The two labs" holds', () => {
  holdCaptions(twoLabs, [
    ({ start, goal }) => [
      `at ${name(start)}, heading ${new Explorer(start).heading.toLowerCase()}`,
      `goal at ${name(goal)}`,
    ],
    (seen) => {
      isCarvedBy('perfect', 267, seen)
      expect(countLoops(seen)).toBe(0)
      return []
    },
    ({ waiting, start }) => {
      expect(waiting.map(({ at }) => at)).toEqual([name(start)])
      return []
    },
    ({ pushed }) => [pushed.map(({ at }) => at).join(', and then ')],
    ({ last, pushed, waiting, next }) => {
      expect([pushed, next]).toEqual([[], waiting.at(-1)])
      return [`dead end at ${last.at}`]
    },
    ({ steps, visits, waiting: [bottom] }) => {
      expect(bottom.g).toBe(1)
      return [`${steps} steps, after ${visits} visits`, `${bottom.at} waited at the bottom`]
    },
    (seen) => {
      isCarvedBy('loops', 2, seen)
      expect(countLoops(seen)).toBeGreaterThan(0)
      expect(seen.waiting).toHaveLength(seen.slots)
      return [`has ${seen.slots} slots`]
    },
    ({ waiting, slots }) => {
      expect(slots).toBe(2 * look(twoLabs.slides[6]).slots)
      return [`${waiting.length} trails have ${slots} slots`]
    },
    ({ waiting, order }) => {
      expect({ waiting, order }).toEqual({
        waiting: look(twoLabs.slides[7]).waiting,
        order: look(twoLabs.slides[7]).order,
      })
      return [`the same ${waiting.length} trails`]
    },
    ({ steps }) => [`${steps} steps`],
    ({ steps }) => [`${steps} steps are enough`],
    nothing,
  ])
})

test('every figure and claim of "Stack or queue?" holds', () => {
  holdCaptions(stackOrQueue, [
    nothing,
    ({ pushed, next }) => {
      expect(pushed.map(({ at }) => at)).toEqual(['(5, 3)', '(5, 5)', '(6, 4)', '(4, 4)'])
      expect(next).toBe(pushed.at(-1))
      return [`its ${pushed.length} neighbours`]
    },
    ({ last, maze, goal, next }) => {
      const { trail } = runSearch(maze, maze.positionOf(last.cell), goal, { search: 'bfs' })
      expect(next?.h).toBeGreaterThan(last.h)
      return [`At ${last.at} the goal is only ${trail?.steps} steps away`]
    },
    ({ steps }) => [`has ${steps} steps`],
    ({ pushed, next }) => {
      expect([pushed, next]).toEqual([look(stackOrQueue.slides[1]).pushed, pushed[0]])
      return [`same ${pushed.length} neighbours`]
    },
    ({ last, waiting }) => [
      `within ${last.g} steps`,
      `all that wait are ${[...new Set(waiting.map(({ g }) => g))]} steps`,
    ],
    ({ steps }) => [`a shortest one: ${steps} steps`],
    ({ visits }, slide) => [`the stack visits ${visits} cells and the queue ${look(slide, { search: 'bfs' }).visits}`],
    ({ visits }, slide) => [`${visits} visits against ${look(slide, { search: 'bfs' }).visits}`],
    nothing,
  ])
})

test('every figure and claim of "Dijkstra" holds', () => {
  const { sand, mud, water } = Object.fromEntries(TERRAINS.map(({ name, cost }) => [name.toLowerCase(), cost]))
  holdCaptions(dijkstra, [
    ({ maze, start }) => [`floor costs ${maze.getCostFor(start)}, sand ${sand}, mud ${mud} and water ${water}`],
    ({ steps, cost, start, goal }) => {
      expect(steps).toBe(goal.x - start.x)
      return [`${steps} steps that cost ${cost}`]
    },
    ({ pushed: [north, south, east, west] }) => [`a g of ${north.g}, ${south.g}, ${east.g} and ${west.g}`],
    ({ last, pushed }) => {
      const wet = pushed.find(({ g }) => g === last.g + water)
      return [`to ${last.at} costs ${last.g}, and water adds ${water}, so ${wet?.at} waits with a g of ${wet?.g}`]
    },
    ({ last, next, start, maze }) => {
      expect([last.at, Position.isAdjacent(maze.positionOf(Number(next?.cell)), start)]).toEqual(['(5, 6)', true])
      return []
    },
    ({ pushed, waiting, goal }) => {
      const { g = 0 } = pushed.find(({ at }) => at === name(goal)) ?? {}
      expect(waiting.filter((entry) => entry.g < g).length).toBeGreaterThan(1)
      return [`with a g of ${g}`]
    },
    ({ steps, cost, visited }) => {
      expect(visited).toEqual([...visited].sort((a, b) => a.g - b.g))
      return [`${steps} steps that cost ${cost}`]
    },
    ({ steps, maze }, slide) => {
      expect([maze.hasTerrain(), look(slide, { search: 'dijkstra' }).steps]).toEqual([false, steps])
      return [`both find ${steps} steps`]
    },
    (fewest, slide) => {
      const { cost, visits } = look(slide, { search: 'dijkstra' })
      return [`fewest steps cost ${fewest.cost} here, and the cheapest trail ${cost}`, `${visits} visits`]
    },
    nothing,
  ])
})

test('every figure and claim of "A*" holds', () => {
  const cheapest = (slide: Slide) => look(slide, { search: 'dijkstra' })
  holdCaptions(aStar, [
    ({ cost, visits }) => [`a cost of ${cost}, but makes ${visits} visits`],
    ({ cost, visits }) => [`Only ${visits} visits, but its trail costs ${cost}`],
    ({ pushed: [north] }) => [`g is ${north.g} and h is ${north.h}, so f is ${north.f}`],
    ({ pushed }) => pushed.slice(-1).map(({ at, g, h }) => `At ${at}, h is only ${h}, but g is ${g}`),
    ({ pushed, waiting }) => {
      const cheaper = pushed[pushed.length - 1]
      const first = waiting.find(({ cell }) => cell === cheaper.cell)
      return [`to ${cheaper.at} costs ${cheaper.g}, where the first cost ${first?.g}`]
    },
    ({ cost, visits, waiting }, slide) => {
      expect(cheapest(slide).cost).toBe(cost)
      expect(Math.min(...waiting.map(({ f }) => f))).toBeGreaterThanOrEqual(Number(cost))
      return [`The cost is ${cost}`, `after ${visits} visits`]
    },
    ({ cost, visits }, slide) => {
      const guided = look(slide, { search: 'astar' })
      expect(guided.cost).toBe(cost)
      return [`a cost of ${cost}`, `Dijkstra makes ${visits} visits, and A* makes ${guided.visits}`]
    },
    ({ cost, visits }, slide) => {
      expect(look(slide, { heuristic: 'none' }).order).toEqual(cheapest(slide).order)
      expect(cost).toBe(cheapest(slide).cost)
      return [`still ${cost}`, `${visits} visits`]
    },
    ({ cost, visits }, slide) => {
      expect(cost).toBeGreaterThan(Number(cheapest(slide).cost))
      return [`multiply h by ${slide.watch?.weight}`, `just ${visits} visits, but the trail costs ${cost}`]
    },
    nothing,
  ])
})

test.each(BUILT_IN_LESSONS)('"$lesson.title" can be opened, and asks questions that no tie decides', ({ lesson }) => {
  expect(checkLesson(lesson)).toEqual({ ok: true, lesson })
  const questions = lesson.slides.filter(({ question }) => question)
  expect(questions.length).toBeGreaterThanOrEqual(2)
  expect(lesson.slides.at(-1)?.exercise).toBeDefined()
  for (const slide of questions) {
    const { orderedBy } = SEARCHES[slide.watch?.searches[0] ?? 'dfs']
    const { waiting, next } = look(slide)
    expect(waiting.length).toBeGreaterThan(1)
    if (orderedBy) expect(waiting.filter((entry) => entry[orderedBy] <= Number(next?.[orderedBy]))).toEqual([next])
  }
})
