import { nameShape, type Shape } from '@mazemates/model/shapes/shape'
import { ChevronRight } from 'lucide-preact'
import type { JSX } from 'preact'
import { useId, useState } from 'preact/hooks'
import { lazy } from '../ui/lazy.tsx'
import { ShapeIcon } from './shape-icon.tsx'
import './shapes.css'

const ShapeDialog = lazy(async () => (await import('./shape-dialog.tsx')).ShapeDialog)

interface ShapeFieldProps {
  /** Undefined is the plain rectangle. */
  shape: Shape | undefined
  hint?: string
  onChange(shape: Shape | undefined): void
}

/** One line that shows the chosen shape, and opens the chooser. */
export function ShapeField({ shape, hint, onChange }: ShapeFieldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  const id = useId()
  function choose(chosen: Shape | undefined): void {
    setOpen(false)
    onChange(chosen)
  }
  return (
    <div class="shape-field">
      <button
        type="button"
        class="input"
        aria-haspopup="dialog"
        aria-describedby={hint && id}
        onClick={(): void => setOpen(true)}
      >
        <ShapeIcon shape={shape} />
        <span class="truncate">Shape: {shape ? nameShape(shape) : 'rectangle'}</span>
        <ChevronRight aria-hidden />
      </button>
      {hint && (
        <p id={id} class="muted">
          {hint}
        </p>
      )}
      {isOpen && <ShapeDialog shape={shape} onChoose={choose} onClose={(): void => setOpen(false)} />}
    </div>
  )
}
