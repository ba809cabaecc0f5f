// Schema state and the default 50 ms patches. It checks nothing.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { type Client, Room, Server } from '@colyseus/core'
import { schema, t } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import { START } from '../network/course.ts'

const Walker = schema({ x: t.uint8(), y: t.uint8(), heading: t.uint8() }, 'Walker')
const State = schema({ walkers: t.map(Walker) }, 'State')

class MazeRoom extends Room {
  override onCreate(): void {
    this.state = new State()
    this.onMessage('move', (client: Client, heading: number) => {
      const walker = this.state.walkers.get(client.sessionId)
      const { x, y } = Direction.getNeighbor(DIRECTIONS[heading], walker)
      walker.x = x
      walker.y = y
      walker.heading = heading
    })
  }

  override onJoin(client: Client): void {
    this.state.walkers.set(client.sessionId, Object.assign(new Walker(), START, { heading: 0 }))
  }
}

const http = createServer()
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false })
server.define('maze', MazeRoom)
await server.listen(0, '127.0.0.1')
console.log(`Local: http://127.0.0.1:${(http.address() as AddressInfo).port}`)
