import { type Answer, refuse } from '@mazemates/protocol/answer'
import { checkMessage } from '@mazemates/protocol/check-message'
import { LIMITS } from '@mazemates/protocol/limits'
import { SUBMISSION_TYPE, senderSchema, submittingSchema } from '@mazemates/protocol/watch/submitting'
import { decode, encode } from '@msgpack/msgpack'
import express, { Router } from 'express'
import type { z } from 'zod'
import { Refused } from '../errors.ts'
import { findRoom } from '../room/join.ts'
import type { Room } from '../room/room.ts'
import type { Rooms } from '../room/rooms.ts'
import { fetchMaze, submit } from '../watch/submit.ts'

/** A header may claim a list of any length, which the decoder would make before it read a single item. */
const DECODING = { maxArrayLength: 1000, maxMapLength: 100 }

function readBody<Body>(schema: z.ZodType<Body>, bytes: Uint8Array): Body {
  let body: unknown
  try {
    body = decode(bytes, DECODING)
  } catch {
    throw new Refused(refuse('malformed', `That request is malformed. Send MessagePack, as ${SUBMISSION_TYPE}.`))
  }
  const checked = checkMessage(schema, body)
  if (!checked.ok) throw new Refused(checked)
  return checked.data
}

/** The routes of `mazemates run --room`. Each names its room in the query, by which a proxy routes. */
export function submissionRoutes(rooms: Rooms): Router {
  const router = Router()
  function route<Body>(path: string, schema: z.ZodType<Body>, act: (room: Room, body: Body) => Promise<Answer>): void {
    router.post(path, express.raw({ type: SUBMISSION_TYPE, limit: LIMITS.messageBytes }), async (request, response) => {
      const body = readBody(schema, request.body)
      const found = await findRoom(rooms, `${request.query.room}`)
      const answer = found.ok ? await act(found.room, body) : found
      if (!answer.ok) throw new Refused(answer)
      response.type(SUBMISSION_TYPE).send(Buffer.from(encode(answer, { ignoreUndefined: true })))
    })
  }
  route('/room-maze', senderSchema, fetchMaze)
  route('/submissions', submittingSchema, (room, sent) => submit(room, rooms.services.jobs, sent))
  return router
}
