import './room/fetch-board-early.ts'
import './styles/index.css'
import './styles/board-colors.ts'
import { refuse } from '@mazemates/protocol/answer'
import { parseLink } from '@mazemates/protocol/links'
import { type JSX, render } from 'preact'
import { DeadEnd } from './room/dead-end.tsx'
import { RoomPage } from './room/room-page.tsx'
import { keepFocus } from './ui/kept-focus.ts'
import { LatePart, lazy } from './ui/lazy.tsx'
import { dropStraySecondPresses } from './ui/second-press.ts'

/** The pages that are not a room, by their path under the game's address. The server lists them in `http/page.ts`. */
const PAGES = new Map([
  ['', lazy(async () => (await import('./home/home.tsx')).Home)],
  ['maze', lazy(async () => (await import('./linked/linked-page.tsx')).LinkedPage)],
  ['alone', lazy(async () => (await import('./alone/levels/levels-page.tsx')).LevelsPage)],
  ['daily', lazy(async () => (await import('./alone/daily/daily-page.tsx')).DailyPage)],
])

function Page(): JSX.Element {
  const Listed = PAGES.get(location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, ''))
  if (Listed) return <Listed />
  const link = parseLink(location.href)
  if (link) return <RoomPage link={link} />
  return <DeadEnd refusal={refuse('no-room', 'This is not the address of a room. The link may be mistyped.')} />
}

// Two links to one room differ only after the #, and a browser does not reload the page for such a change.
addEventListener('hashchange', () => location.reload())
dropStraySecondPresses()
keepFocus()

if (!CSS.supports('selector(:has(a))')) {
  void new LatePart(() => import('./styles/has-selector.ts')).load().then(({ supplyHas }) => supplyHas())
}

// In a browser that is too old, a sentence has taken this element's place.
const page = document.getElementById('page')
if (page) render(<Page />, page)
