import { costsFrom } from '@mazemates/model/analysis/distances'
import type { GeneratorName } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import type { Position } from '@mazemates/model/position'
import { bundleOf, Child } from '../harness/child.ts'
import { type Figure, figureOf, interleave, ratioOf } from '../harness/figure.ts'
import { atLeast, atMost, type Report, type Settings } from '../harness/report.ts'
import type { Runner } from './entrant.child.ts'
import { BARE, OURS, type RacedSearch, RECORDED } from './entrants.ts'
import { type Problem, whyNotCheapest } from './problem.ts'

interface Contest {
  readonly search: RacedSearch
  readonly generator: GeneratorName
  readonly terrain: boolean
  readonly peers: readonly string[]
}

/**
 * The peers are the fastest packages that take weights. Dijkstra meets them with no heuristic, which easystarjs does not
 * allow. On a field ngraph.path takes several times as long as the others, so it is left out there.
 */
const CONTESTS: readonly Contest[] = [
  { search: 'bfs', generator: 'perfect', terrain: false, peers: [] },
  { search: 'bfs', generator: 'loops', terrain: false, peers: [] },
  { search: 'dijkstra', generator: 'field', terrain: true, peers: ['javascript-astar'] },
  { search: 'dijkstra', generator: 'loops', terrain: true, peers: ['javascript-astar', 'ngraph.path'] },
  { search: 'astar', generator: 'field', terrain: true, peers: ['javascript-astar', 'easystarjs'] },
  { search: 'astar', generator: 'loops', terrain: true, peers: ['javascript-astar', 'easystarjs', 'ngraph.path'] },
]

const FULL = { side: 1023, rounds: 9, warmUpMs: 800, sampleMs: 450 }
const TINY = { side: 31, rounds: 1, warmUpMs: 0, sampleMs: 0 }

interface Result {
  readonly name: string
  readonly time: Figure
  readonly setUpMs: number
}

async function race({ search, generator, terrain }: Contest, names: string[], tiny: boolean): Promise<Result[]> {
  const { side, rounds, warmUpMs, sampleMs } = tiny ? TINY : FULL
  const puzzle = randomPuzzle({ width: side, height: side, generator, terrain, seed: 1 })
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()] as Position[]
  const { maze } = puzzle
  const problem: Problem = { maze, start, goal }
  const leastCost = costsFrom(maze, start)[maze.indexOf(goal)]

  const runners = names.map((name) => ({ name, child: new Child<Runner>(bundleOf('entrant.child'), [name, search]) }))
  const setUps: number[] = []
  for (const { child } of runners) {
    setUps.push(await child.call('setUp', side, maze.cells, maze.layers.bytesOf('cost'), start, goal))
    await child.call('run', warmUpMs)
  }
  const samples = await interleave(runners, rounds, async ({ name, child }) => {
    const { ms, cells } = await child.call('run', sampleMs)
    const fault = whyNotCheapest(problem, cells, leastCost)
    if (fault) throw new Error(`The trail of ${name} is wrong. ${fault}`)
    return ms
  })
  await Promise.all(runners.map(({ child }) => child.stop()))
  return names.map((name, at) => ({ name, time: figureOf(samples[at]), setUpMs: setUps[at] }))
}

export async function benchSearches({ tiny, peers }: Settings): Promise<Report> {
  const report: Report = { tables: [], targets: [] }
  for (const contest of CONTESTS) {
    const title = `${contest.search} on ${contest.generator}${contest.terrain ? ' with terrain' : ''}`
    const results = await race(contest, [BARE, OURS, RECORDED, ...(peers ? contest.peers : [])], tiny)
    const [bare, ours, , ...others] = results
    const rows = results.map(({ name, time, setUpMs }) => {
      return [name, time, ratioOf(time, bare.time), contest.peers.includes(name) ? setUpMs : '']
    })
    report.tables.push({ title, columns: ['', 'ms', 'x bare', 'set-up, not counted, ms'], rows })
    report.targets.push(atMost(2, `${title}, over the bare loop`, ratioOf(ours.time, bare.time)))
    const [fastest] = others.toSorted((a, b) => a.time.median - b.time.median)
    if (fastest) report.targets.push(atLeast(4, `${fastest.name}, over ${title}`, ratioOf(fastest.time, ours.time)))
  }
  return report
}
