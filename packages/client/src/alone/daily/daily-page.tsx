import { dailyCourse } from '@mazemates/model/alone/daily'
import { systemClock } from '@mazemates/protocol/clock'
import { Share2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { useElapsed } from '../../ui/use-elapsed.ts'
import { CardButton } from '../cards.tsx'
import { PlayMaze } from '../play-maze.tsx'
import { dayOf, describeWait, formatDay, msUntilTomorrow } from './calendar.ts'
import { dayToPlay, firstTryOn } from './first-try.ts'
import { titleOfDay } from './linked-day.ts'
import { ResultDialog } from './result-dialog.tsx'
import { dayResults, resultOn } from './results.ts'
import { Streak, Week } from './week.tsx'
import './daily.css'

const REFRESH_MS = 1000

export function DailyPage(): JSX.Element {
  const [day, setDay] = useState(() => dayToPlay(new Date()))
  return <Day key={day} day={day} onNewDay={(): void => setDay(dayOf(new Date()))} />
}

interface DayProps {
  day: number
  onNewDay(): void
}

/** One day's maze. Once it is begun, it stays through midnight, and counts for the day on which it was begun. */
function Day({ day, onNewDay }: DayProps): JSX.Element {
  const course = useMemo(() => dailyCourse(day), [])
  const counted = useMemo(() => {
    const firstTry = firstTryOn(day, course)
    // With a result but no run to show for it, as after an upgrade that carves the day anew, every try is practice.
    return resultOn(day) && !firstTry.recall()?.run.hasFinished ? undefined : firstTry
  }, [])
  const [isSharing, setSharing] = useState(false)
  const share = (): void => setSharing(true)
  const result = resultOn(day)
  return (
    <>
      <PlayMaze
        {...course}
        title="Daily maze"
        fullTitle={titleOfDay(day)}
        subtitle={formatDay(day, { day: 'numeric', month: 'short' })}
        intro={<Intro day={day} onNewDay={onNewDay} />}
        counted={counted}
        notice={dayResults.trouble.value}
        buttons={
          result && (
            <Button variant="ghost" icon={Share2} onClick={share}>
              Result
            </Button>
          )
        }
        note={<Tomorrow day={day} onNewDay={onNewDay} />}
        next={
          <CardButton variant="primary" onClick={share}>
            Share your result
          </CardButton>
        }
      />
      {isSharing && result && <ResultDialog result={result} onClose={(): void => setSharing(false)} />}
    </>
  )
}

/** The present moment. The component renders again every second, which also notices a computer that has slept. */
function useNow(): Date {
  useElapsed(systemClock, 0, REFRESH_MS)
  return new Date()
}

function Intro({ day, onNewDay }: DayProps): JSX.Element {
  const isOver = dayOf(useNow()) !== day
  useEffect(() => {
    if (isOver) onNewDay()
  }, [isOver])
  return (
    <>
      <h2>{formatDay(day, { weekday: 'long' })}'s maze</h2>
      <p>
        {resultOn(day)
          ? 'You have finished it today. Another try is practice.'
          : 'The same for everyone today. Your first try counts, and its clock does not stop.'}
      </p>
      <Week today={day} />
      <Streak today={day} />
    </>
  )
}

function Tomorrow({ day, onNewDay }: DayProps): JSX.Element {
  const now = useNow()
  return (
    <p class="alone-note">
      <Streak today={day} />
      {dayOf(now) === day ? (
        <span>Next in {describeWait(msUntilTomorrow(now))}</span>
      ) : (
        <CardButton variant="primary" onClick={onNewDay}>
          Play today's maze
        </CardButton>
      )}
    </p>
  )
}
