import { streakOn, weekdayOf } from '@mazemates/model/alone/daily'
import type { JSX } from 'preact'
import { Icon } from '../../race/party/icon.tsx'
import { MEDAL_NAMES } from '../wording.ts'
import { formatDay } from './calendar.ts'
import { finishedDays, resultOn } from './results.ts'

/** Monday to Sunday, with the medal of each day that was finished. */
export function Week({ today }: { today: number }): JSX.Element {
  const days = Array.from({ length: 7 }, (_, weekday) => today - weekdayOf(today) + weekday)
  return (
    <ol class="daily-week" aria-label="This week">
      {days.map((day) => {
        const medal = resultOn(day)?.medal
        const name = formatDay(day, { weekday: 'short' })
        return (
          <li key={day} aria-current={day === today && 'date'}>
            {name}
            <span>{medal && <Icon name={medal} label={MEDAL_NAMES[medal]} />}</span>
          </li>
        )
      })}
    </ol>
  )
}

export function Streak({ today }: { today: number }): JSX.Element {
  const streak = streakOn(today, finishedDays())
  return (
    <span class="daily-streak" data-testid="streak">
      <Icon name="fire" />
      {streak > 0 ? `${streak}-day streak` : 'Finish to start a streak'}
    </span>
  )
}
