import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { recordCarving } from '../playback/recording.ts'
import { SHAPE_NAMES } from '../shapes/built-in.ts'
import { isOutside } from '../shapes/outside.ts'
import { leastSize, SQUEEZE } from '../shapes/shape.ts'
import { drawnShape, wordShape } from '../testing/silhouettes.ts'
import { promiseOf, survey } from '../testing/survey.ts'
import { GENERATOR_NAMES, GENERATORS, SHAPE_GENERATORS, whyNotCarve } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'
import { Stencil } from './stencil.ts'

const scribbleRow = fc.string({ unit: fc.constantFrom('#', '.', '.'), minLength: 9, maxLength: 9 })
const anyShape = fc.oneof(
  fc.constantFrom(...SHAPE_NAMES),
  fc.constantFrom(...['Zoë', 'i', 'Jim 8', 'مريم'].map((text) => wordShape(text))),
  fc
    .array(scribbleRow, { minLength: 1, maxLength: 9 })
    .filter((rows) => rows.join('').includes('#'))
    .map(drawnShape),
)
const spare = fc.nat(20)
const anyCarving = fc
  .tuple(anyShape, spare, spare, fc.nat(), fc.boolean())
  .map(([shape, wider, taller, seed, terrain]) => {
    const { width, height } = leastSize(shape, typeof shape === 'string' ? 1 : SQUEEZE)
    return { shape, width: width + wider, height: height + taller, seed, terrain }
  })

describe.each(SHAPE_GENERATORS)('%s', (generator) => {
  test('keeps its promise inside any shape, fills the shape, and leaves the rest closed', () => {
    fc.assert(
      fc.property(anyCarving, (options) => {
        const puzzle = randomPuzzle({ ...options, generator })
        const { maze } = puzzle
        const stencil = new Stencil(options.shape, options, generator === 'braided')
        const cells = [...maze.cells.keys()].map((cell) => maze.positionOf(cell))
        expect(survey(maze)).toMatchObject({ connected: true, ...promiseOf(generator) })
        expect(cells.filter((cell) => puzzle.canEnter(cell) && !stencil.covers(cell))).toEqual([])
        // A field's rocks may be thick.
        const unreached = cells.filter((cell) => stencil.covers(cell) && isOutside(maze, cell.x, cell.y))
        if (generator !== 'field') expect(unreached).toEqual([])
        expect({ start: puzzle.getExplorerPosition(), goal: puzzle.getGoal() }).toEqual(stencil.ends)
      }),
      { numRuns: 40 },
    )
  })

  test('is played back as it carves', () => {
    const options = { shape: 'cat', width: 35, height: 35, generator, seed: 4 }
    const { cells, steps, pseudocode } = recordCarving(options)
    for (let step = 0; step < steps.length; step++) {
      const { action } = pseudocode[steps.lines[step]]
      if (action === 'open' || action === 'close') cells[steps.cells[step]] = Number(action === 'open')
    }
    expect(cells).toEqual(randomPuzzle(options).maze.cells)
  })
})

test('the smallest heart is a heart, with a wall all round it', () => {
  const { maze } = randomPuzzle({ shape: 'heart', ...leastSize('heart'), generator: 'prim' })
  const rows = Array.from({ length: maze.height }, (_, y) =>
    Array.from({ length: maze.width }, (_, x) => (isOutside(maze, x, y) ? '.' : '#')).join(''),
  )
  expect(rows).toMatchInlineSnapshot(`
    [
      ".................",
      "...#####.#####...",
      "...#####.#####...",
      ".###############.",
      ".###############.",
      ".###############.",
      ".###############.",
      ".###############.",
      "...###########...",
      "...###########...",
      ".....#######.....",
      ".....#######.....",
      ".......###.......",
      ".......###.......",
      ".................",
      ".................",
      ".................",
    ]
  `)
})

test.each(GENERATOR_NAMES.filter((name) => !SHAPE_GENERATORS.includes(name)))(
  '%s says that it cannot, and names those that can',
  (generator) => {
    const reason = whyNotCarve({ shape: 'star', width: 41, height: 41, generator })
    expect(reason).toContain(GENERATORS[generator].label)
    expect(reason).toContain('These can: perfect, loops, braided, backtracker, prim, kruskal, wilson, hunt-and-kill')
  },
)

test.each(SHAPE_NAMES)('a size too small for the %s is refused with one that will do', (shape) => {
  const [, width, height] = whyNotCarve({ shape, width: 5, height: 99, generator: 'prim' })
    .match(/Choose (\d+)x(\d+)/)
    .map(Number)
  expect(whyNotCarve({ shape, width, height, generator: 'prim' })).toBeNull()
  expect(whyNotCarve({ shape, width: width - 1, height, generator: 'prim' })).toContain('too small')
})
