import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Router } from 'express'
import expressStaticGzip from 'express-static-gzip'
import { hashOf } from '../secrets.ts'

export interface Page {
  readonly router: Router
  /** It differs for every build of the page. */
  readonly release: string
}

/** Serves the built page. Its addresses are all relative, so it works under any path that a proxy gives it. */
export function loadPage(folder: string): Page {
  const html = readFileSync(join(folder, 'index.html'), 'utf8')
  const router = Router()
  router.use(
    expressStaticGzip(folder, {
      index: false,
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: {
        index: false,
        redirect: false,
        setHeaders(response, path): void {
          // Files under assets/ carry a hash of their content in their names.
          const forever = path.startsWith(join(folder, 'assets'))
          response.setHeader('Cache-Control', forever ? 'public, max-age=31536000, immutable' : 'no-cache')
        },
      },
    }),
  )
  router.get('/{*splat}', (request, response) => {
    const depth = request.path.split('/').length - 2
    const known = request.path === '/' || request.path.startsWith('/r/')
    response
      .status(known ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(html.replace('<base href="./"', `<base href="${'../'.repeat(depth) || './'}"`))
  })
  return { router, release: hashOf(html).slice(0, 12) }
}
