import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { MAZE_PAGE } from '@mazemates/model/formats/link/address'
import { refuse } from '@mazemates/protocol/answer'
import { type RequestHandler, Router } from 'express'
import expressStaticGzip from 'express-static-gzip'
import { Refused } from '../errors.ts'
import { hashOf } from '../secrets.ts'

export interface Page {
  readonly assets: RequestHandler[]
  readonly router: Router
  /** A hash that differs for every build of the page. */
  readonly release: string
}

const ROOMLESS_PAGES = ['', MAZE_PAGE, 'alone', 'daily']

/** The name of the page at a request's path, which may end in a slash. */
export function pageAt(path: string): string {
  return path.slice(1).replace(/(?<=.)\/$/, '')
}

/** Only the headers that matter to a script or a picture. All the page's headers would add 10 kB to a first visit. */
const ASSET_HEADERS = new Map([
  ['Content-Security-Policy', "default-src 'self'"],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
])

/** The handler of assets would answer a broken escape, such as a lone %, with JavaScript's own complaint. */
const requireDecodable: RequestHandler = (request, _response, next) => {
  try {
    decodeURIComponent(request.path)
  } catch {
    throw new Refused(refuse('malformed', 'That address is malformed.'))
  }
  next()
}

function serveAssets(folder: string): RequestHandler {
  return expressStaticGzip(folder, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      index: false,
      redirect: false,
      // Each file has a hash of its content in its name, so it is never checked again.
      immutable: true,
      maxAge: '1y',
      etag: false,
      lastModified: false,
      acceptRanges: false,
      setHeaders: (response) => response.setHeaders(ASSET_HEADERS),
    },
  })
}

/** Serves the built page. Its addresses are all relative, so it works under any path that a proxy gives it. */
export function loadPage(folder: string): Page {
  const html = readFileSync(join(folder, 'index.html'), 'utf8')
  const router = Router()
  router.get('/{*splat}', (request, response) => {
    const depth = request.path.split('/').length - 2
    const known = ROOMLESS_PAGES.includes(pageAt(request.path)) || request.path.startsWith('/r/')
    response
      .status(known ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(html.replace('<base href="./"', `<base href="${'../'.repeat(depth) || './'}"`))
  })
  return { assets: [requireDecodable, serveAssets(join(folder, 'assets'))], router, release: hashOf(html).slice(0, 12) }
}
