import type { Legend } from '@mazemates/model/formats/import/legend'
import { isColor } from '@mazemates/model/formats/import/mark-names'
import type { ImportOptions } from '@mazemates/model/formats/import/reading'
import { swapEnds, swapWallAndFloor } from '@mazemates/model/formats/import/swaps'
import type { Position } from '@mazemates/model/position'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { ArrowLeftRight, ChevronDown, ChevronUp } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Segmented } from '../ui/choices.tsx'
import { classes } from '../ui/classes.ts'
import { marksAsAnswered, optionsToRead, withEnds } from './answers.ts'
import { FileView } from './file-view.tsx'
import { openImport } from './import-request.ts'
import { LegendPicker } from './legend-picker.tsx'
import { PreviewBoard, PreviewFacts } from './maze-preview.tsx'
import { ReadingOptions } from './reading-options.tsx'
import type { Ends } from './suggest-ends.ts'
import { needsLegend, type Read } from './use-preview.ts'

const VIEWS = [
  { value: 'maze', label: 'As read' },
  { value: 'file', label: 'Your file' },
] as const

interface FileReviewProps {
  file: File
  answers: ImportOptions
  read: Read
  /** Whether `read` is older than the answers. */
  busy: boolean
}

/** A file as it was read or refused, and the ways to read it otherwise. No control moves when one becomes the other. */
export function FileReview({ file, answers, read, busy }: FileReviewProps): JSX.Element {
  const { result } = read
  const preview = result.ok ? result : null
  const puzzle = useMemo(() => preview && unpackPuzzle(preview.maze), [preview])
  const { start = null, goal = null } = preview?.maze ?? {}
  const marks = marksAsAnswered(read.marks, answers)
  const hasColors = marks.some(({ mark }) => isColor(mark))
  const isPicture =
    preview?.isPicture ??
    (hasColors || answers.cellSize !== undefined || (!result.ok && result.code === 'which-cell-size'))

  const asks = needsLegend(read)
  const [wasAsked, setWasAsked] = useState(asks)
  const [isOpen, setIsOpen] = useState(asks)
  const [view, setView] = useState<'maze' | 'file'>('maze')
  const [chosenEnd, setChosenEnd] = useState<keyof Ends | null>(null)
  const [pickedWall, setPickedWall] = useState(false)
  const placing = chosenEnd ?? (start && !goal ? 'goal' : 'start')
  const legend = useRef<HTMLElement>(null)
  const id = useId()
  useEffect(() => {
    if (!asks) return
    if (!isOpen) setWasAsked(true)
    setIsOpen(true)
  }, [asks])
  useEffect(() => {
    if (asks) legend.current?.focus({ preventScroll: true })
  }, [])

  function answer(options: ImportOptions): void {
    setPickedWall(false)
    openImport(file, options)
  }
  function giveRoles(change: Legend): void {
    answer({ ...answers, legend: { ...answers.legend, ...change } })
  }
  function pick(cell: Position): void {
    if (puzzle?.canEnter(cell)) {
      answer(withEnds(answers, { [placing]: cell }))
      setChosenEnd(goal ? placing : 'goal')
    } else setPickedWall(true)
  }
  function swap(): void {
    if (busy || !puzzle) return
    const ends = { marks: read.marks, start, goal, hasTerrain: puzzle.maze.hasTerrain() }
    const swapped = swapEnds(ends, optionsToRead(answers))
    answer(withEnds(swapped, { start: swapped.start, goal: swapped.goal }))
  }

  const noun = hasColors ? 'colour' : 'symbol'
  const showsLegend = isOpen && marks.length > 0
  const showsFile = !puzzle || (showsLegend && view === 'file')
  const inverse = preview?.isThinWalled ? null : swapWallAndFloor(marks)
  return (
    <div class={classes('files-preview', showsLegend && 'with-legend')} aria-busy={busy}>
      <div class="files-stage">
        {result.ok ? (
          showsLegend && <Segmented label="Show" hideLabel options={VIEWS} value={view} onChange={setView} />
        ) : (
          <Notice tone={result.code.startsWith('which') ? 'warning' : 'error'}>{result.message}</Notice>
        )}
        <div class="files-board">
          {showsFile ? (
            <FileView file={file} isPicture={isPicture} line={result.ok ? undefined : result.line} />
          ) : (
            <PreviewBoard puzzle={puzzle} onPick={pick} />
          )}
        </div>
      </div>
      <div class="files-side">
        <bdi class="files-name truncate">{preview?.title ?? file.name}</bdi>
        <div class="files-tools">
          {marks.length > 0 && (
            <Button
              icon={isOpen ? ChevronUp : ChevronDown}
              aria-expanded={isOpen}
              onClick={(): void => setIsOpen(!isOpen)}
            >
              {hasColors ? 'Colours' : 'Symbols'}
            </Button>
          )}
          {(marks.length > 0 || start || goal) && (
            <Button icon={ArrowLeftRight} disabled={!start && !goal} onClick={swap}>
              Swap start and goal
            </Button>
          )}
        </div>
        {showsLegend && (
          <section ref={legend} class="files-legend" aria-labelledby={id} tabIndex={-1}>
            <p id={id} class={wasAsked ? 'files-question' : 'muted'}>
              {wasAsked ? `Check what each ${noun} stands for.` : `What each ${noun} stands for`}
            </p>
            <LegendPicker marks={marks} onChange={giveRoles} />
            {inverse && (
              <Button icon={ArrowLeftRight} onClick={(): void => giveRoles(inverse)}>
                Swap wall and floor
              </Button>
            )}
          </section>
        )}
        {preview && puzzle && (
          <PreviewFacts
            preview={preview}
            puzzle={puzzle}
            placing={placing}
            pickedWall={pickedWall}
            onPlacing={setChosenEnd}
            onPlace={(ends): void => answer(withEnds(answers, ends))}
          />
        )}
        <ReadingOptions
          result={result}
          isPicture={isPicture}
          answers={answers}
          onAnswer={(change): void => answer({ ...answers, ...change })}
        />
        {preview && <p class="muted">The room's present maze stays in History.</p>}
      </div>
    </div>
  )
}
