import { pathOf } from '@mazemates/model/formats/export/svg-parts'
import { Stencil } from '@mazemates/model/generators/stencil'
import { SHAPE_NAMES } from '@mazemates/model/shapes/built-in'
import { fittingSize, nameShape, type Shape } from '@mazemates/model/shapes/shape'
import type { Drawn, Silhouette } from '@mazemates/model/shapes/silhouette'
import { Image } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { Notice } from '../ui/blocks.tsx'
import { Button } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { TextField } from '../ui/fields.tsx'
import { FileButton } from '../ui/file-button.tsx'
import { shapeOfPicture, shapeOfWord } from './draw-shape.ts'
import { ShapeIcon } from './shape-icon.tsx'

interface ShapeDialogProps {
  shape: Shape | undefined
  onChoose(shape: Shape | undefined): void
  onClose(): void
}

/** A built-in shape is chosen with one press. A word or a picture is shown first. */
export function ShapeDialog({ shape, onChoose, onClose }: ShapeDialogProps): JSX.Element {
  const own = typeof shape === 'object' ? shape : undefined
  const [text, setText] = useState(own?.word?.text ?? '')
  const [drawn, setDrawn] = useState<Drawn | undefined>(own && { ok: true, shape: own })
  const [isDrawing, setDrawing] = useState(false)
  /** The drawing last asked for. An earlier one that ends later is dropped. */
  const latest = useRef<Promise<Drawn> | undefined>(undefined)
  const result = useRef<HTMLDivElement>(null)
  useEffect(() => void (drawn && result.current?.scrollIntoView({ block: 'nearest' })), [drawn])

  async function show(drawing: Promise<Drawn> | undefined): Promise<void> {
    latest.current = drawing
    setDrawing(true)
    const finished = await drawing
    if (latest.current !== drawing) return
    setDrawn(finished)
    setDrawing(false)
  }
  function type(typed: string): void {
    setText(typed)
    void show(typed.trim() ? shapeOfWord(typed) : undefined)
  }
  function open(file: File): void {
    setText('')
    void show(shapeOfPicture(file))
  }
  const ready = drawn?.ok && !isDrawing ? drawn.shape : undefined
  function use(event: Event): void {
    event.preventDefault()
    if (ready) onChoose(ready)
  }

  const useButton = drawn?.ok && (
    <Button variant="primary" disabled={!ready} onClick={use}>
      {drawn.shape.word ? 'Use this word' : 'Use this picture'}
    </Button>
  )
  return (
    <Dialog title="Choose a shape" onClose={onClose} actions={useButton}>
      <div class="shape-tiles">
        {[undefined, ...SHAPE_NAMES].map((name) => (
          <Button key={name ?? ''} pressed={name === shape} onClick={(): void => onChoose(name)}>
            <ShapeIcon shape={name} />
            {name ?? 'rectangle'}
          </Button>
        ))}
      </div>
      <form class="shape-own" onSubmit={use}>
        <TextField label="Or a word or a name" value={text} onChange={type} />
        <FileButton icon={Image} accept="image/*" onFile={open}>
          Or a picture
        </FileButton>
      </form>
      <div ref={result} aria-busy={isDrawing}>
        {!drawn && (
          <p class="muted">{isDrawing ? 'Drawing…' : 'The maze fills the letters, or the dark part of the picture.'}</p>
        )}
        {drawn && (drawn.ok ? <Preview shape={drawn.shape} /> : <Notice tone="error">{drawn.message}</Notice>)}
      </div>
    </Dialog>
  )
}

/** What the maze will fill, bridges and all. */
function Preview({ shape }: { shape: Silhouette }): JSX.Element {
  const size = useMemo(() => fittingSize(shape), [shape])
  const path = useMemo(() => {
    const stencil = new Stencil(shape, size)
    return pathOf(size, (cell) => stencil.covers(stencil.grid.positionOf(cell)))
  }, [shape, size])
  return (
    <svg
      class="shape-preview"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label={`Preview of the ${nameShape(shape)}`}
    >
      <path d={path} />
    </svg>
  )
}
