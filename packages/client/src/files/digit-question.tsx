import type { ImportOptions } from '@mazemates/model/formats/import/reading'
import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import { useFirstFocus } from '../ui/dialog.tsx'
import type { Choice } from './file-worker.ts'

interface DigitQuestionProps {
  choices: readonly Choice[]
  onAnswer(options: ImportOptions): void
}

export function DigitQuestion({ choices, onAnswer }: DigitQuestionProps): JSX.Element {
  const urls = useMemo(() => choices.map(({ picture }) => URL.createObjectURL(picture)), [choices])
  useEffect(() => () => urls.forEach(URL.revokeObjectURL), [urls])
  const first = useFirstFocus()
  const isOnlyAboutWall = choices.every(({ options }) => options.wall !== undefined)
  return (
    <fieldset class="files-choices">
      <legend>
        The file doesn't say {isOnlyAboutWall ? 'which digit is the wall' : 'whether 2 and 3 are costs or the ends'}.
        Which is your maze?
      </legend>
      {choices.map(({ options }, index) => (
        <Button
          key={options.wall ?? 'costs'}
          ref={index === 0 ? first : undefined}
          onClick={(): void => onAnswer(options)}
        >
          <img src={urls[index]} alt="" />
          {options.wall === undefined ? 'Digits are costs' : `${options.wall} is the wall`}
        </Button>
      ))}
    </fieldset>
  )
}
