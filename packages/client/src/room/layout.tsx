import { ChevronUp } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useId, useRef, useState } from 'preact/hooks'
import { classes } from '../ui/classes.ts'
import './layout.css'

/** How far a finger drags the panel's bar to open or close it on a phone. */
const SWIPE_PX = 24

interface LayoutProps {
  /** The board, and whatever floats over it. */
  stage: ComponentChildren
  above?: ComponentChildren
  toolbar: ComponentChildren
  panel: ComponentChildren
  panelTitle: string
  /** On a phone, what stays visible while the panel is closed. */
  peek?: ComponentChildren
  /** On a phone, the open panel takes the toolbar's place unless this is set. */
  keepToolbar?: boolean
  /** On a phone that is held sideways, puts the toolbar at the top of the panel, and leaves the stage its full height. */
  toolbarAside?: boolean
  /** `focus` hides the header and the panel on a phone. `projector` hides the header, and enlarges the type. */
  mode?: 'focus' | 'projector'
}

/** What a tab fills: a stage with a toolbar under it, and a side panel that is a bottom sheet on a phone. */
export function Layout(props: LayoutProps): JSX.Element {
  const { stage, above, toolbar, panel, panelTitle, peek, keepToolbar, mode } = props
  const [open, setOpen] = useState(false)
  const touchedAt = useRef(0)
  const id = useId()
  // Focus mode closes the panel. Otherwise it would reappear over the next screen, such as the podium.
  useEffect(() => {
    if (mode === 'focus') setOpen(false)
  }, [mode])
  function swipe({ changedTouches: [{ clientY }] }: TouchEvent): void {
    if (Math.abs(clientY - touchedAt.current) > SWIPE_PX) setOpen(clientY < touchedAt.current)
  }
  const coversToolbar = open && !keepToolbar && mode !== 'focus'
  return (
    <div class={classes('layout', props.toolbarAside && 'toolbar-aside')} data-mode={mode}>
      <div class="layout-main">
        {above && <div class="layout-above">{above}</div>}
        <div class="stage">{stage}</div>
        <div class={classes('layout-toolbar', coversToolbar && 'covered')}>{toolbar}</div>
      </div>
      <section class={classes('panel', open && 'open')} aria-label={panelTitle}>
        <div
          class="panel-bar"
          onTouchStart={(event): void => {
            touchedAt.current = event.changedTouches[0].clientY
          }}
          onTouchEnd={swipe}
        >
          <button
            type="button"
            class="panel-handle"
            aria-expanded={open}
            aria-controls={id}
            onClick={(): void => setOpen(!open)}
          >
            <ChevronUp aria-hidden />
            <span class="truncate">{panelTitle}</span>
          </button>
          {!open && peek}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control to focus */}
        <div id={id} class="panel-body" tabIndex={0}>
          {panel}
        </div>
      </section>
    </div>
  )
}

type ToolbarProps = { label: string; wide?: boolean; children: ComponentChildren }

export function Toolbar({ label, wide, children }: ToolbarProps): JSX.Element {
  return (
    <fieldset class={classes('toolbar', wide && 'wide')} aria-label={label}>
      {children}
    </fieldset>
  )
}
