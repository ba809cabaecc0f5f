import { findMazeCode, mazeAddress } from '@mazemates/model/formats/link/address'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { CreatedRoom, FoundRoom, Purpose, Sharing } from '@mazemates/protocol/http'
import { CODE_LENGTH, findLink, formatLink, normalizeCode, parseLink } from '@mazemates/protocol/links'
import type { Tab } from '@mazemates/protocol/people/seat'

const TIMEOUT_MS = 15_000
/** Invite waits for this answer, and can do without it. */
const SHARING_TIMEOUT_MS = 3000
const UNREACHABLE = refuse('unreachable', 'The server is not answering. Check your connection and try again.')

async function ask<Result extends object>(path: string, timeoutMs: number, body?: object): Promise<Answer<Result>> {
  const request = new AbortController()
  const timer = setTimeout(() => request.abort(), timeoutMs)
  try {
    const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }
    const response = await fetch(new URL(path, document.baseURI), { ...post, signal: request.signal })
    const answer = await response.json()
    // A proxy may answer with JSON of its own, which is no refusal of ours.
    return response.ok || answer.ok === false ? { ...answer, ok: response.ok } : UNREACHABLE
  } catch {
    return UNREACHABLE
  } finally {
    clearTimeout(timer)
  }
}

/** The server's links carry its public address. This rewrites one to the address that this browser is using. */
function onThisAddress(link: string): Answer<{ link: string }> {
  const parts = parseLink(link)
  if (!parts) return refuse('bad-link', 'That is not a link to a room.')
  return { ok: true, link: formatLink({ ...parts, base: document.baseURI }) }
}

function onTab(made: Answer<CreatedRoom>, tab: Tab): Answer<{ link: string }> {
  const answer = made.ok ? onThisAddress(made.links.host) : made
  return answer.ok ? { ok: true, link: answer.link.replace('#', `?tab=${tab}#`) } : answer
}

/** The link that it gives opens on `tab`. */
export async function makeRoom(purpose: Purpose, tab: Tab): Promise<Answer<{ link: string }>> {
  return onTab(await ask(`api/rooms?purpose=${purpose}`, TIMEOUT_MS, {}), tab)
}

/** The same, for a room with the maze and the title of a maze link. */
export async function makeRoomFrom(link: string, tab: Tab): Promise<Answer<{ link: string }>> {
  return onTab(await ask('api/rooms/from-link', TIMEOUT_MS, { link }), tab)
}

/** Takes a code, or a link to a room or a maze that was pasted in its place. */
export async function findRoom(typed: string): Promise<Answer<{ link: string }>> {
  const mazeCode = findMazeCode(typed)
  if (mazeCode !== null) return { ok: true, link: mazeAddress(document.baseURI, mazeCode) }
  const link = findLink(typed, location.protocol)
  if (link) return { ok: true, link: formatLink(link) }
  const code = normalizeCode(typed)
  if (code.length !== CODE_LENGTH) return refuse('malformed', `A code has ${CODE_LENGTH} letters and digits.`)
  const answer = await ask<FoundRoom>('api/codes', TIMEOUT_MS, { code })
  return answer.ok ? onThisAddress(answer.link) : answer
}

export function askSharing(): Promise<Answer<Sharing>> {
  return ask('api/sharing', SHARING_TIMEOUT_MS)
}
