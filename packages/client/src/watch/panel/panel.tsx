import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import type { Screening } from '../screening.ts'
import { Chooser } from './chooser.tsx'
import { Container } from './container.tsx'
import { Counts, Pseudocode } from './progress.tsx'
import './panel.css'

export function Panel({ screening }: { screening: Screening | null }): JSX.Element {
  const { whyNot } = useSession()
  const playback = screening?.playbacks.value[0]
  return (
    <>
      {!whyNot('lead') && <Chooser playing={screening?.recipe} />}
      {screening && playback && (
        <>
          <Counts screening={screening} playback={playback} />
          <Pseudocode screening={screening} playback={playback} />
          <Container screening={screening} playback={playback} />
        </>
      )}
    </>
  )
}
