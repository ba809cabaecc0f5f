import type { Tab } from '@mazemates/protocol/people/seat'
import { Flag, type LucideIcon, PencilRuler, Route } from 'lucide-preact'
import type { JSX } from 'preact'
import { moveFocus, releaseKeys } from '../ui/keys.ts'
import { useSession } from './session.ts'

const BUTTONS: readonly { tab: Tab; label: string; icon: LucideIcon }[] = [
  { tab: 'build', label: 'Build', icon: PencilRuler },
  { tab: 'race', label: 'Race', icon: Flag },
  { tab: 'watch', label: 'Watch', icon: Route },
]

export function Tabs(): JSX.Element {
  const session = useSession()
  const current = session.tab.value
  const live = session.liveTab.value
  return (
    <div
      class="segmented tabs"
      role="tablist"
      aria-label="Activity"
      onKeyDown={(event): void => moveFocus(event, 'ArrowLeft', 'ArrowRight')}
    >
      {BUTTONS.map(({ tab, label, icon: Icon }) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          class="segment"
          aria-selected={tab === current}
          aria-controls="activity"
          tabIndex={tab === current ? 0 : -1}
          title={tab === live ? 'Going on now' : undefined}
          onClick={(event): void => {
            releaseKeys(event)
            session.showTab(tab)
          }}
        >
          <Icon aria-hidden />
          {label}
          {tab === live && tab !== current && <span class="live-dot" />}
        </button>
      ))}
    </div>
  )
}
