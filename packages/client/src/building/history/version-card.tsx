import { FLOOR_COST, TERRAIN_COLORS } from '@mazemates/model/terrain'
import type { Version } from '@mazemates/protocol/building/version'
import { Bookmark, CloudOff, Trash2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { THEMES } from '../../board/theme.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { keptVersion } from '../unsent/news.ts'
import type { Entry } from './search.ts'

const CLOCK = { hour: 'numeric', minute: '2-digit' } as const
const TIME = new Intl.DateTimeFormat(undefined, CLOCK)
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', ...CLOCK })

interface VersionCardProps {
  entry: Entry
  /** Whether a heading above it gives its day. */
  isUnderDay: boolean
  /** Each is left out for someone who may not do it. */
  onRestore?(version: Version): void
  onDelete?(version: Version): void
}

export function VersionCard({ entry, isUnderDay, onRestore, onDelete }: VersionCardProps): JSX.Element {
  const { id, kind, label, person, width, height, savedAt } = entry
  const Heading = isUnderDay ? 'h4' : 'h3'
  return (
    <li data-kind={kind} aria-current={id === keptVersion.value || undefined}>
      <Thumbnail {...entry.thumbnail} />
      <div class="history-caption">
        <Heading>
          {kind === 'named' && <Bookmark role="img" aria-label="Named" />}
          {kind === 'unsent' && <CloudOff aria-hidden />}
          <bdi>{label}</bdi>
        </Heading>
        <p class="muted">
          {width} × {height} · {(isUnderDay ? TIME : DAY_AND_TIME).format(savedAt)}
          {kind === 'named' && person && (
            <>
              {' · '}
              <bdi>{person}</bdi>
            </>
          )}
        </p>
        {kind === 'unsent' && <p>It came too late to go on the maze.</p>}
      </div>
      <div class="history-actions">
        {onRestore && (
          <Button aria-label={`Restore ${label}`} onClick={(): void => onRestore(entry)}>
            Restore
          </Button>
        )}
        {onDelete && (
          <IconButton icon={Trash2} variant="ghost" label={`Delete ${label}`} onClick={(): void => onDelete(entry)} />
        )}
      </div>
    </li>
  )
}

/** Draws floor or terrain, as opaque in each pixel as its cells are open. The canvas's background is the wall colour. */
function Thumbnail({ width, height, shades, costs }: Version['thumbnail']): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d') as CanvasRenderingContext2D
    pen.clearRect(0, 0, width, height)
    shades.forEach((shade, pixel) => {
      pen.fillStyle = TERRAIN_COLORS[costs?.[pixel] ?? FLOOR_COST] ?? THEMES.light.path
      pen.globalAlpha = shade / 255
      pen.fillRect(pixel % width, Math.floor(pixel / width), 1, 1)
    })
  }, [width, height, shades, costs])
  return <canvas ref={canvas} class="history-thumbnail" width={width} height={height} />
}
