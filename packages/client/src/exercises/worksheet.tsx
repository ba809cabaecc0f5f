import { costOfCells } from '@mazemates/model/exercises/cheapest'
import { whyNotAnswer } from '@mazemates/model/exercises/marking'
import { openSheet, type Sheet } from '@mazemates/model/exercises/sheet'
import { counted } from '@mazemates/model/words'
import type { Exercise, Work } from '@mazemates/protocol/exercises/state'
import { Check, LoaderCircle, Undo2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { sayUntilReconnected } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { Notice, Row } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { belongsToControl } from '../ui/keys.ts'
import { onWindow } from '../ui/listen.ts'
import { AnswerStrip } from './answer-strip.tsx'
import { Heading } from './heading.tsx'
import { ruleCells, SheetBoard } from './sheet-board.tsx'
import { useDraft } from './use-draft.ts'
import { showWork } from './use-own-work.ts'
import { questionOf, rulesFor } from './wording.ts'

interface WorksheetProps {
  exercise: Exercise
  work: Work
  sheet: Sheet
  onLeave(): void
}

/** One try at an exercise, up to handing it in. */
export function Worksheet({ exercise: { task, isOpen }, work, sheet, onLeave }: WorksheetProps): JSX.Element {
  const { room } = useSession()
  const opened = useMemo(() => {
    const read = openSheet(sheet)
    ruleCells(read.maze)
    return read
  }, [sheet.maze])
  const draft = useDraft(work, sheet)
  const [isHandingIn, setHandingIn] = useState(false)
  const isLocked = isHandingIn || !isOpen
  const cells = draft.value

  function undo(): void {
    if (!isLocked) draft.value = draft.value.slice(0, -1)
  }
  useLayoutEffect(
    () =>
      onWindow('keydown', (event) => {
        const isUndo = event.key === 'Backspace' || (event.key === 'z' && (event.ctrlKey || event.metaKey))
        if (isUndo && !belongsToControl(event)) undo()
      }),
    [isLocked],
  )

  async function handIn(): Promise<void> {
    if (isLocked) return
    if (room.status === 'reconnecting') sayUntilReconnected(room, 'It is handed in when the connection is back.')
    setHandingIn(true)
    await showWork(room.exercises.handIn(work, cells))
    setHandingIn(false)
  }

  const tallies = {
    order: `${cells.length} of ${sheet.visits}`,
    container: counted(cells.length, 'cell'),
    cheapest: `Cost ${costOfCells(opened.maze, cells)}`,
  }
  return (
    <div class="worksheet">
      <Heading title={questionOf(task, sheet)} onLeave={onLeave} />
      {isOpen ? (
        <ul class="worksheet-rules">
          {rulesFor(task, sheet).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      ) : (
        <Notice tone="warning">The host has closed this exercise. Your work is kept in case it is reopened.</Notice>
      )}
      <div class="stage">
        <SheetBoard task={task} sheet={opened} cells={draft} isLocked={isLocked} />
      </div>
      <div class="worksheet-answer" data-kind={task.kind}>
        {task.kind !== 'cheapest' && <AnswerStrip task={task} maze={opened.maze} cells={cells} />}
        <Row>
          <Button icon={Undo2} data-toggles disabled={isLocked || cells.length === 0} onClick={undo}>
            Undo
          </Button>
          <output>{tallies[task.kind]}</output>
          <Button
            variant="primary"
            icon={isHandingIn ? LoaderCircle : Check}
            aria-busy={isHandingIn}
            disabled={!isOpen || whyNotAnswer(task, sheet, cells) !== null}
            onClick={handIn}
          >
            Hand in
          </Button>
        </Row>
      </div>
    </div>
  )
}
