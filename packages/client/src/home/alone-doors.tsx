import { streakOn } from '@mazemates/model/alone/daily'
import type { JSX } from 'preact'
import { dayOf } from '../alone/daily/calendar.ts'
import { finishedDays } from '../alone/daily/results.ts'
import { furthestLevel } from '../alone/levels/progress.ts'
import { type IconName, iconUrl } from '../ui/faces.ts'

/** The ways to play that need no room. Each says how far this browser has come. */
export function AloneDoors(): JSX.Element {
  const level = furthestLevel()
  const today = dayOf(new Date())
  const days = finishedDays()
  const streak = streakOn(today, days)
  const dailyHint = days.has(today) ? `${streak}-day streak` : `Make it ${streak + 1} days`
  return (
    <>
      <Door
        page="alone"
        icon="ghost"
        label="Play alone"
        hint={level > 1 ? `On to level ${level}` : 'Race your ghost'}
      />
      <Door
        page="daily"
        icon={streak ? 'fire' : 'calendar'}
        label="Daily maze"
        hint={streak ? dailyHint : 'Same for all'}
      />
    </>
  )
}

function Door({ page, icon, label, hint }: { page: string; icon: IconName; label: string; hint: string }): JSX.Element {
  return (
    <a class="door" href={page} aria-label={label} aria-describedby={`door-${page}`}>
      <img src={iconUrl(icon)} alt="" />
      <strong>{label}</strong>
      <span id={`door-${page}`}>{hint}</span>
    </a>
  )
}
