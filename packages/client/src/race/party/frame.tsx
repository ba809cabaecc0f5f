import { LogOut, PanelTop, Smile, Tv } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { WorldName } from '../../board/worlds.ts'
import { useSession } from '../../room/session.ts'
import { classes } from '../../ui/classes.ts'
import type { MenuItem } from '../../ui/menu.tsx'
import { JoinCard } from './join-card.tsx'
import { FloatingReactions, ReactionButtons } from './reactions.tsx'
import { tvWindowItem } from './tv-button.tsx'
import { isTv, setTv } from './tv-mode.ts'
import { fullScreenItem, WorldFrame } from './world-frame.tsx'

interface PartyFrameProps {
  world: WorldName
  /** For its menu, such as a way to call the game off. */
  actions?: readonly (MenuItem | false)[]
  /** While its viewer steers, it offers nothing that would get in their way. */
  isPlaying?: boolean
  /** For a round, which leaves the join card's corner free and places the reactions' buttons itself. */
  fills?: boolean
  children: ComponentChildren
}

/** The page of game night: a `WorldFrame` that hides the room's header. */
export function PartyFrame({ world, actions = [], isPlaying, fills, children }: PartyFrameProps): JSX.Element {
  const session = useSession()
  const { room, settings, whyNot, run } = session
  const { noReactions } = settings.value
  const [showsHeader, setShowsHeader] = useState(false)
  const items: (MenuItem | false)[] = [
    {
      label: showsHeader ? 'Hide the tabs' : 'Show the tabs and people',
      icon: PanelTop,
      onSelect: (): void => setShowsHeader(!showsHeader),
    },
    fullScreenItem(),
    isTv.value && { label: 'Leave the TV view', icon: LogOut, onSelect: (): void => setTv(room, false) },
    !isTv.value && !isPlaying && { label: 'TV view', icon: Tv, onSelect: (): void => setTv(room, true) },
    tvWindowItem(session),
    !whyNot('host') && {
      label: noReactions ? 'Turn reactions on' : 'Turn reactions off',
      icon: Smile,
      onSelect: (): unknown => run('set-settings', { noReactions: !noReactions }),
    },
    ...actions,
  ]
  return (
    <WorldFrame
      world={world}
      class={classes(isTv.value && 'tv', fills && 'fills', isPlaying && 'playing', showsHeader && 'shows-header')}
      menu={items}
      around={
        <>
          {isTv.value ? <JoinCard /> : !fills && <ReactionButtons />}
          <FloatingReactions />
        </>
      }
    >
      {children}
    </WorldFrame>
  )
}
