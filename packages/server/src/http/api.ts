import type { AddressInfo } from 'node:net'
import { refuse } from '@mazemates/protocol/answer'
import { type CreatedRoom, type FoundRoom, PURPOSES, type Sharing } from '@mazemates/protocol/http'
import { formatLink } from '@mazemates/protocol/links'
import express, { type Request, type Response, Router } from 'express'
import { Refused } from '../errors.ts'
import type { Rooms } from '../room/rooms.ts'
import type { NewRoom } from '../store/rows.ts'
import { reachOf } from './addresses.ts'
import { CodeFinder } from './codes.ts'
import { sharingFor } from './sharing.ts'
import { submissionRoutes } from './submissions.ts'
import { isOwnOrigin } from './trust.ts'

export interface ApiOptions {
  readonly rooms: Rooms
  /** Ends in a slash. */
  readonly publicUrl: string | undefined
  boundAddress(): AddressInfo
}

/** Goes after an app's last route, where Express would answer with a page of its own. */
export function noSuchRoute(_request: Request, response: Response): void {
  response.status(404).json(refuse('not-found', 'There is no such route.'))
}

export function createApi({ rooms, publicUrl, boundAddress }: ApiOptions): Router {
  const api = Router()
  const codes = new CodeFinder(rooms.services.store)
  const baseOf = (request: Request): string => publicUrl ?? `${request.protocol}://${request.host}/`

  function describe({ id, access }: NewRoom, request: Request): CreatedRoom {
    const link = (key: string): string => formatLink({ base: baseOf(request), id, key })
    const { host, play, watch } = access.keys
    return { id, links: { host: link(host), play: link(play), watch: link(watch) } }
  }

  api.use((request, response, next) => {
    if (!isOwnOrigin(request, publicUrl))
      throw new Refused(refuse('forbidden', 'Other sites may not call this server.'))
    response.set('Cache-Control', 'no-store')
    next()
  })

  api.post('/rooms', async (request, response) => {
    const purpose = PURPOSES.find((known) => known === request.query.purpose)
    if (!purpose && request.query.purpose !== undefined) {
      throw new Refused(refuse('malformed', `A room's purpose is one of ${PURPOSES.join(', ')}.`))
    }
    response.json(describe(await rooms.maker.create(request.ip ?? '', purpose), request))
  })

  api.post('/rooms/from-link', express.json({ limit: '20kb' }), async (request, response) => {
    const link = request.body?.link
    if (typeof link !== 'string') throw new Refused(refuse('malformed', 'Send a maze link as { "link": … }.'))
    response.json(describe(await rooms.maker.createFromLink(request.ip ?? '', link), request))
  })

  api.post('/codes', express.json({ limit: '1kb' }), async (request, response) => {
    const found = await codes.find(request.body, request.ip ?? '')
    response.json({ link: formatLink({ base: baseOf(request), ...found }) } satisfies FoundRoom)
  })

  api.get('/sharing', (request, response) => {
    const sharing: Sharing = publicUrl
      ? { base: publicUrl, reach: reachOf(new URL(publicUrl).hostname) }
      : sharingFor(request, boundAddress())
    response.json(sharing)
  })

  api.use(submissionRoutes(rooms))

  api.use(noSuchRoute)
  return api
}
