import { writeFileSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { fileURLToPath } from 'node:url'
import { Argument, program } from 'commander'
import { benchSearches } from './algorithms/contests.ts'
import { benchGrowth } from './algorithms/growth.ts'
import { type Report, type Settings, tableOfTargets, toMarkdown } from './harness/report.ts'
import { benchCapacity } from './network/capacity.ts'
import { benchNetwork } from './network/shapes.ts'
import { benchDrag } from './page/drag.ts'
import { benchFirstMove } from './page/first-move.ts'
import { benchFrames } from './page/frames.ts'
import { inBrowser } from './page/in-browser.ts'
import { benchSolve } from './page/solve.ts'
import { benchKinds } from './rooms/kinds.ts'
import { benchMemory } from './rooms/memory.ts'
import { benchNeighbors } from './rooms/neighbors.ts'
import { benchStrokes } from './rooms/strokes.ts'

const PARTS: Record<string, (settings: Settings) => Promise<Report>> = {
  network: benchNetwork,
  searches: benchSearches,
  growth: benchGrowth,
  kinds: benchKinds,
  neighbors: benchNeighbors,
  strokes: benchStrokes,
  memory: benchMemory,
  'first-move': inBrowser(benchFirstMove),
  frames: inBrowser(benchFrames),
  drag: inBrowser(benchDrag),
  solve: inBrowser(benchSolve),
  capacity: benchCapacity,
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[parts...]', 'the parts to run (default: all)').choices(Object.keys(PARTS)))
  .option('--no-peers', 'measure Mazemates alone')
  .option('--tiny', 'check that every benchmark still runs: tiny sizes, no peers')
  .option('--json <file>', 'where to write every sample', fileURLToPath(new URL('./results.json', import.meta.url)))
  .parse()

const flags = program.opts<{ peers: boolean; tiny?: boolean; json: string }>()
const settings = { tiny: flags.tiny ?? false, peers: flags.peers && !flags.tiny }
const machine = {
  cpu: cpus()[0].model,
  cores: availableParallelism(),
  memoryGb: Math.round(totalmem() / 2 ** 30),
  system: `${process.platform} ${process.arch}`,
  node: process.version,
}
console.log(`${machine.cpu}, ${machine.cores} cores, ${machine.memoryGb} GB, ${machine.system}, Node ${machine.node}`)
console.log('Each figure is a median, with the least and the greatest sample in brackets.\n')

const parts: Record<string, Report & { seconds: number; loadAverage: number[] }> = {}
for (const name of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  const began = performance.now()
  const [loadBefore] = loadavg()
  const report = await PARTS[name](settings)
  const seconds = Math.round((performance.now() - began) / 1000)
  const loadAverage = [loadBefore, loadavg()[0]]
  parts[name] = { ...report, seconds, loadAverage }
  console.log(`## ${name} (${seconds} s, load average ${loadAverage.map((load) => load.toFixed(1)).join(' to ')})\n`)
  for (const table of report.tables) console.log(toMarkdown(table))
  writeFileSync(flags.json, JSON.stringify({ machine, settings, parts }, null, 2))
}

// At tiny sizes the ratios mean nothing.
if (!settings.tiny) console.log(toMarkdown(tableOfTargets(Object.values(parts).flatMap(({ targets }) => targets))))
console.log(`Every sample is in ${flags.json}`)
