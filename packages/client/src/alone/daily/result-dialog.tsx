import { longestStreak, streakOn } from '@mazemates/model/alone/daily'
import type { JSX } from 'preact'
import { LinkField } from '../../room/dialogs/link-field.tsx'
import { useSharing } from '../../room/sharing.ts'
import { Stat, Stats } from '../../ui/blocks.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { type DayResult, finishedDays } from './results.ts'
import { shareLine } from './share-line.ts'
import { Week } from './week.tsx'

export function ResultDialog({ result, onClose }: { result: DayResult; onClose(): void }): JSX.Element | null {
  const sharing = useSharing()
  if (!sharing) return null
  const days = finishedDays()
  const streak = streakOn(result.day, days)
  const line = shareLine(result, streak, `${sharing.base}daily`)
  return (
    <Dialog title="Share your result" onClose={onClose}>
      <Week today={result.day} />
      <Stats>
        <Stat label="Streak" value={streak} />
        <Stat label="Longest" value={longestStreak(days)} />
        <Stat label="Finished" value={days.size} />
      </Stats>
      <p class="daily-line" data-testid="share-line">
        {line}
      </p>
      <LinkField covered label="Your result" link={line} action="Copy result" />
    </Dialog>
  )
}
