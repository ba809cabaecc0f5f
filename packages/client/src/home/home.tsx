import { Flag, PencilRuler, Route } from 'lucide-preact'
import type { JSX } from 'preact'
import { Logo } from '../ui/blocks.tsx'
import { Entrance } from './entrance.tsx'
import { LivingMaze } from './living-maze.tsx'
import { RecentList } from './recent-list.tsx'
import './home.css'

const ACTIVITIES = [
  { icon: PencilRuler, title: 'Build', text: 'Draw one maze together, carve a random one, or bring your own.' },
  { icon: Flag, title: 'Race', text: 'First to the star wins. Play friends or bots, in the clear or in fog.' },
  { icon: Route, title: 'Watch', text: 'See a search spread step by step, in time on every screen.' },
]

export function Home(): JSX.Element {
  return (
    <div class="front">
      <header>
        <Logo />
      </header>
      <main class="home">
        <div class="home-pitch">
          <h1>
            Get lost, <em>together.</em>
          </h1>
          <p class="front-lead">
            Race, build and watch mazes with friends or a whole class. One link, any device, no accounts.
          </p>
          <Entrance />
          <RecentList />
        </div>
        <LivingMaze />
        <ul class="activities">
          {ACTIVITIES.map(({ icon: Icon, title, text }) => (
            <li key={title}>
              <Icon aria-hidden />
              <h2>{title}</h2>
              <p class="muted">{text}</p>
            </li>
          ))}
        </ul>
      </main>
    </div>
  )
}
