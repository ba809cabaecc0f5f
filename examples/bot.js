// Joins a room and races in every round, fog or not: node examples/bot.js <play link>
import { Direction } from 'mazemates/model'
import { joinRoom } from 'mazemates/sdk'

const room = await joinRoom(process.argv[2], { name: 'Theseus' })
room.on('closed', () => process.exit())
const key = ({ x, y }) => `${x},${y}`

// Depth-first search on foot: go somewhere new, or else one step back along the thread.
async function explore() {
  const visited = new Set()
  const thread = []
  while (room.phase === 'racing' && room.explorer) {
    const here = room.explorer.position
    if (room.puzzle.isGoalAt(here)) return
    visited.add(key(here))
    const onward = Direction.randomDirections().find((direction) => {
      const next = Direction.getNeighbor(direction, here)
      return room.puzzle.canEnter(next) && !visited.has(key(next))
    })
    if (onward) thread.push(Direction.getOpposite(onward))
    await room.move(onward ?? thread.pop() ?? 'LEFT')
  }
}

// Being ready is forgotten when a countdown is called off, or the server restarts.
const mustAskAgain = () => room.phase === 'open' && !room.race.isReady

while (true) {
  const answer = await room.race.setReady()
  if (answer.code === 'forbidden') throw new Error(answer.message)
  await room.until(() => room.phase === 'racing' || mustAskAgain())
  await explore()
  await room.until(() => room.phase !== 'racing')
}
