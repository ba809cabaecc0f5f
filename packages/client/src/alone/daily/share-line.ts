import type { Medal } from '@mazemates/model/alone/medals'
import { stopwatch } from '../../race/wording.ts'
import { isoDate } from './calendar.ts'
import type { DayResult } from './results.ts'

const MEDAL_EMOJI: Record<Medal, string> = { gold: '🥇', silver: '🥈', bronze: '🥉' }
const SQUARES = 5

/** The squares are a gauge of how direct the run was. They do not follow its way, so they show nobody where to turn. */
export function shareLine({ day, time, medal, directness }: DayResult, streak: number, address: string): string {
  const lit = Math.max(1, Math.round((directness * SQUARES) / 100))
  const gauge = '🟩'.repeat(lit) + '⬜'.repeat(SQUARES - lit)
  const parts = [
    `Mazemates ${isoDate(day)}`,
    MEDAL_EMOJI[medal],
    stopwatch(time, 2),
    gauge,
    streak > 1 && `🔥${streak}`,
  ]
  return [...parts.filter(Boolean), address].join(' ')
}
