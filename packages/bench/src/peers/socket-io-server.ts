// One broadcast a move, as in the library's own examples. It checks nothing.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Direction } from '@mazemates/model/direction'
import { Server } from 'socket.io'
import { START } from '../network/course.ts'

const http = createServer()
new Server(http).on('connection', (socket) => {
  const { room, number } = socket.handshake.auth
  let position = START
  socket.join(room)
  socket.on('move', (heading: Direction) => {
    position = Direction.getNeighbor(heading, position)
    socket.to(room).emit('moved', { number, ...position, heading })
  })
})
http.listen(0, '127.0.0.1', () => console.log(`Local: http://127.0.0.1:${(http.address() as AddressInfo).port}`))
