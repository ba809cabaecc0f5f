import type { IncomingMessage } from 'node:http'

/** False for a request that another site's page made. Programs send no origin, and may connect. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true
  const host = URL.parse(headers.origin)?.host
  // A page cannot set the forwarded host, so it is safe to believe for this.
  const own = [headers.host, headers['x-forwarded-host'], publicUrl && new URL(publicUrl).host]
  return host !== undefined && own.includes(host)
}
