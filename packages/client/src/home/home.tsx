import { Printer } from 'lucide-preact'
import type { JSX } from 'preact'
import { WORLDS } from '../board/worlds.ts'
import { useBookletDialog } from '../booklet/use-booklet-dialog.tsx'
import { Logo } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Credits } from '../ui/credits.tsx'
import { Entrance } from './entrance.tsx'
import { LivingMaze } from './living-maze.tsx'
import { RecentList } from './recent-list.tsx'
import './home.css'

export function Home(): JSX.Element {
  const booklet = useBookletDialog()
  return (
    <>
      <div
        class="home-page"
        style={{ '--day': WORLDS.garden.page, '--night': WORLDS.night.page, '--night-card': WORLDS.night.side }}
      >
        <div class="front">
          <header>
            <Logo />
            <Button icon={Printer} onClick={booklet.open}>
              Booklets
            </Button>
          </header>
          <main class="home">
            <div class="home-pitch">
              <h1>
                Get lost, <em>together.</em>
              </h1>
              <p class="front-lead">
                Maze games for a few friends or a whole class. One link, any device, no accounts.
              </p>
              <Entrance />
              <RecentList />
            </div>
            <LivingMaze />
          </main>
          <footer>
            <Credits />
          </footer>
        </div>
      </div>
      {booklet.dialog}
    </>
  )
}
