// Breadth-first search, step for step as Mazemates does it. See docs/solvers.md.
//   mazemates run maze.txt --program "node solver.js"
// Standard output is for commands. Print anything else with console.error.

function search(rows, width) {
  const cells = rows.join('')
  const start = cells.indexOf('S')
  const goal = cells.includes('G') ? cells.indexOf('G') : start
  const place = (cell) => `${cell % width} ${Math.floor(cell / width)}`
  const queue = [start]
  const cameFrom = new Map([[start, start]])
  const visited = new Set()
  console.log(`add ${place(start)}`)

  for (const cell of queue) {
    if (cell === goal) break
    if (visited.has(cell)) continue
    visited.add(cell)
    console.log(`visit ${place(cell)}`)
    const x = cell % width
    const northSouthEastWest = [cell - width, cell + width, x < width - 1 ? cell + 1 : -1, x > 0 ? cell - 1 : -1]
    for (const next of northSouthEastWest) {
      if ((cells[next] ?? '#') === '#' || visited.has(next)) continue
      if (!cameFrom.has(next)) cameFrom.set(next, cell)
      queue.push(next)
      console.log(`add ${place(next)}`)
    }
  }

  if (!cameFrom.has(goal)) return console.log('noTrail')
  const trail = [goal]
  while (trail.at(-1) !== start) trail.push(cameFrom.get(trail.at(-1)))
  console.log(`trail ${trail.reverse().map(place).join(' ')}`)
}

// This form of import works whether or not your folder has a package.json.
import('node:readline').then(async ({ createInterface }) => {
  const lines = createInterface(process.stdin)[Symbol.asyncIterator]()
  const readLine = async () => (await lines.next()).value
  console.log('maze')
  const [width, height] = (await readLine()).split(' ').map(Number)
  const rows = []
  while (rows.length < height) rows.push(await readLine())
  process.stdin.destroy()
  search(rows, width)
})
