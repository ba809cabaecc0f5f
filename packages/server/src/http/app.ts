import { MAZE_PAGE } from '@mazemates/model/formats/link/address'
import { type RefusalCode, refuse } from '@mazemates/protocol/answer'
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express'
import helmet from 'helmet'
import type { Logger } from 'pino'
import { refusalFor } from '../errors.ts'
import { type ApiOptions, createApi, noSuchRoute } from './api.ts'
import { type Page, pageAt } from './page.ts'
import type { Trust } from './trust.ts'

const STATUS: Partial<Record<RefusalCode, number>> = {
  malformed: 400,
  forbidden: 403,
  'bad-link': 403,
  locked: 403,
  removed: 403,
  'no-room': 404,
  'not-found': 404,
  'too-big': 413,
  'too-fast': 429,
  busy: 503,
  'not-saved': 503,
  'too-many': 503,
}

const TOO_BIG = refuse('too-big', 'That request is too big.')
const MALFORMED = refuse('malformed', 'That request is malformed.')

// A classroom's network reaches the server over plain http, so no header may ask for https or need it.
function securityHeaders({ mayBeFramed }: { mayBeFramed: boolean }): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': "'self'",
        'img-src': ["'self'", 'data:', 'blob:'],
        'object-src': "'none'",
        'base-uri': "'self'",
        'form-action': "'self'",
        // Left out and not `*`, which would refuse a course page that is opened from a file.
        ...(!mayBeFramed && { 'frame-ancestors': "'self'" }),
      },
    },
    xFrameOptions: !mayBeFramed,
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  })
}

/** Other sites may frame only the page of a maze link, on which no press can reach anyone's room. */
function secure(): RequestHandler {
  const [framed, unframed] = [true, false].map((mayBeFramed) => securityHeaders({ mayBeFramed }))
  return (request, response, next) => (pageAt(request.path) === MAZE_PAGE ? framed : unframed)(request, response, next)
}

function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    // Express gives a status to what the client got wrong, such as broken JSON.
    if (error.status >= 400 && error.status < 500) {
      response.status(error.status).json(error.status === 413 ? TOO_BIG : MALFORMED)
    } else {
      const refusal = refusalFor(error, log)
      response.status(STATUS[refusal.code] ?? 500).json(refusal)
    }
  }
}

export function createApp(options: ApiOptions, page: Page | null, trust: Trust): Express {
  const app = express()
  app.set('trust proxy', trust)
  app.disable('x-powered-by')
  if (page) app.use('/assets', page.assets)
  app.use(secure())
  // The status is 200 even when the store is down. Otherwise a proxy would cut off people who can still walk and watch.
  app.get('/healthz', (_request, response) => {
    const { fault } = options.rooms.services.store
    response
      .set('Cache-Control', 'no-store')
      .json({ ok: true, store: fault ? 'down' : 'up', reason: fault ?? undefined })
  })
  app.use('/api', createApi(options))
  if (page) app.use(page.router)
  app.use(noSuchRoute)
  app.use(answerErrors(options.rooms.services.log))
  return app
}
