import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import { useFirstFocus } from '../ui/dialog.tsx'

interface WallQuestionProps {
  /** The maze with 0 as the wall, and with 1. */
  pictures: readonly Blob[]
  onAnswer(wall: 0 | 1): void
}

export function WallQuestion({ pictures, onAnswer }: WallQuestionProps): JSX.Element {
  const urls = useMemo(() => pictures.map((picture) => URL.createObjectURL(picture)), [pictures])
  useEffect(() => () => urls.forEach(URL.revokeObjectURL), [urls])
  const first = useFirstFocus()
  return (
    <fieldset class="files-walls">
      <legend>The file doesn't say which digit is the wall. Which is your maze?</legend>
      {([1, 0] as const).map((wall) => (
        <Button key={wall} ref={wall === 1 ? first : undefined} onClick={(): void => onAnswer(wall)}>
          <img src={urls[wall]} alt="" />
          {wall} is the wall
        </Button>
      ))}
    </fieldset>
  )
}
