// Runs in a folder where the packed tarball is installed, against the server that it provides.
import assert from 'node:assert/strict'
import { Direction, Puzzle } from 'mazemates/model'
import { joinRoom } from 'mazemates/sdk'

const [url] = process.argv.slice(2)

const { links } = await (await fetch(`${url}/api/rooms`, { method: 'POST' })).json()
const room = await joinRoom(links.host, { name: 'Otter' })
assert.ok(room.puzzle instanceof Puzzle, 'The SDK and the model share one Puzzle.')

// The big maze is carved and solved in a worker.
for (const side of [20, 1024]) {
  const carved = await room.randomize({ width: side, height: side, generator: 'perfect', seed: 7 })
  assert.ok(carved.ok, carved.message)
  assert.equal(room.puzzle.getWidth(), side)
  const solved = await room.solve({ search: 'dfs' })
  assert.ok(solved.ok, solved.message)
  assert.ok(solved.steps >= side, 'The trail crosses the maze.')
}

const started = await room.match.start({ rounds: ['classic'] })
assert.ok(started.ok, started.message)
await room.until(() => room.phase === 'racing')
const trail = room.puzzle.solve({ search: 'dijkstra' }).positions()
for (let step = 1; step < trail.length; step++) await room.move(Direction.between(trail[step - 1], trail[step]))
await room.until(() => room.match.isOver)
assert.ok(room.race.round.results.placings.find(({ seat }) => seat === room.me.id).time > 0, 'The racer finished.')
assert.equal(room.match.standings().length, 4, 'Three bots filled the match.')
room.close()

const html = await (await fetch(links.play, { headers: { accept: 'text/html' } })).text()
const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(html) ?? assert.fail('The page names no script.')
for (const encoding of ['br', 'gzip']) {
  const response = await fetch(new URL(script, url), { headers: { 'accept-encoding': encoding } })
  assert.match(response.headers.get('content-type'), /javascript/)
  assert.equal(response.headers.get('content-encoding'), encoding)
  assert.notEqual(await response.text(), '')
}
