import type { Session } from '../room/session.ts'
import { download } from '../ui/download.ts'

/** Of one exercise, or of them all. */
export async function downloadMarks({ run }: Session, exercise?: number): Promise<void> {
  const answer = await run('get-marks-csv', { exercise })
  if (answer.ok) download(exercise === undefined ? 'marks.csv' : `marks-${exercise}.csv`, answer.csv, 'text/csv')
}
