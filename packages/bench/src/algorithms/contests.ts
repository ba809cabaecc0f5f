import type { GeneratorName } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import type { Position } from '@mazemates/model/position'
import { bundleOf, Child } from '../harness/child.ts'
import { type Figure, figureOf, interleave, ratioOf } from '../harness/figure.ts'
import { atLeast, atMost, type Report, type Settings } from '../harness/report.ts'
import { whyNotPerfect, whyNotTrail } from './checks.ts'
import type { Runner } from './entrant.child.ts'
import type { Problem } from './entrants.ts'

const BARE_SEARCH = 'bare breadth-first loop'
const SEARCHES = [BARE_SEARCH, 'bfs', 'bfs, ListQueue', 'bfs, indexed for scrubbing', 'dfs', 'dfs, ListStack', 'astar']
const PEER_SEARCHES = ['pathfinding breadth-first', 'pathfinding A*', 'easystarjs', 'ngraph.path A*', 'l1-path-finder']
const CARVERS = ['bare backtracker loop', 'backtracker', 'backtracker, ListStack']
const PEER_CARVERS = ['rot-js EllerMaze', 'rot-js DividedMaze', 'rot-js IceyMaze']

/** An entrant warms up until it has run this many times, or for this long. */
const WARM_RUNS = 8
const WARM_MS = 300
const ROUNDS = 11

type Results = Record<string, { time: Figure; setUpMs: number }>

function problemOf(generator: GeneratorName, tiny: boolean): Problem {
  const side = tiny ? 31 : 1023
  const puzzle = randomPuzzle({ width: side, height: side, generator, seed: 1 })
  return { maze: puzzle.maze, start: puzzle.getExplorerPosition() as Position, goal: puzzle.getGoal() as Position }
}

async function contest(
  names: string[],
  { maze, start, goal }: Problem,
  rounds: number,
  whyWrong: (name: string, cells: ArrayLike<number>) => string | null,
): Promise<Results> {
  const runners = names.map((name) => ({ name, child: new Child<Runner>(bundleOf('entrant.child'), [name]) }))
  const setUps: number[] = []
  for (const { child } of runners) {
    setUps.push(await child.call('setUp', maze.width, maze.cells, start, goal))
    for (let runs = 0, ms = 0; runs < WARM_RUNS && ms < WARM_MS; runs++) ms += (await child.call('run')).ms
  }
  const samples = await interleave(runners, rounds, async ({ name, child }) => {
    const { ms, cells } = await child.call('run')
    const fault = whyWrong(name, cells)
    if (fault) throw new Error(`The answer of ${name} is wrong. ${fault}`)
    return ms
  })
  await Promise.all(runners.map(({ child }) => child.stop()))
  return Object.fromEntries(names.map((name, at) => [name, { time: figureOf(samples[at]), setUpMs: setUps[at] }]))
}

function fastest(results: Results, names: string[]): Figure {
  return names.map((name) => results[name].time).sort((a, b) => a.median - b.median)[0]
}

export async function benchSearches({ tiny, peers }: Settings): Promise<Report> {
  const names = peers ? [...SEARCHES, ...PEER_SEARCHES] : SEARCHES
  const rows = names.map((name): (string | number | Figure)[] => [name])
  const report: Report = { tables: [], targets: [] }
  for (const generator of ['perfect', 'loops'] as const) {
    const problem = problemOf(generator, tiny)
    const results = await contest(names, problem, tiny ? 1 : ROUNDS, (name, cells) =>
      whyNotTrail(problem, cells, !name.startsWith('dfs')),
    )
    const time = (name: string): Figure => results[name].time
    for (const [at, name] of names.entries()) {
      const setUp = PEER_SEARCHES.includes(name) ? results[name].setUpMs : ''
      rows[at].push(time(name), ratioOf(time(name), time(BARE_SEARCH)).median, setUp)
    }
    report.targets.push(atMost(1.5, `${generator}: bfs, over the bare loop`, ratioOf(time('bfs'), time(BARE_SEARCH))))
    if (!peers) continue
    const best = fastest(results, PEER_SEARCHES)
    report.targets.push(
      atLeast(2.5, `${generator}: the best peer's query, over bfs`, ratioOf(best, time('bfs'))),
      ...['dfs', 'astar'].map((name) =>
        atLeast(5, `${generator}: pathfinding's A*, over ${name}`, ratioOf(time('pathfinding A*'), time(name))),
      ),
    )
  }
  const columns = ['', 'perfect, ms', 'x bare', 'set-up ms', 'loops, ms', 'x bare', 'set-up ms']
  report.tables.push({ title: 'From the first open cell to the farthest.', columns, rows })
  return report
}

export async function benchCarving({ tiny, peers }: Settings): Promise<Report> {
  const names = peers ? [...CARVERS, ...PEER_CARVERS] : CARVERS
  const problem = problemOf('backtracker', tiny)
  const results = await contest(names, problem, tiny ? 1 : ROUNDS, (_, cells) => whyNotPerfect(problem, cells))
  const rows = names.map((name) => {
    const { time } = results[name]
    return [name, time, ratioOf(time, results[CARVERS[0]].time).median]
  })
  const lead = peers && ratioOf(fastest(results, PEER_CARVERS), results.backtracker.time)
  return {
    tables: [{ title: 'Carving a maze with no loop.', columns: ['', 'ms', 'x bare'], rows }],
    targets: lead ? [atLeast(2, "rot-js's fastest, over backtracker", lead)] : [],
  }
}
