import type { ExportFormat } from '@mazemates/model/formats/export/export-maze'
import type { Room } from '@mazemates/sdk/room'
import {
  BookOpen,
  Braces,
  Download,
  FileText,
  Image,
  type LucideIcon,
  PenTool,
  Printer,
  Route,
  Table,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { useBookletDialog } from '../booklet/use-booklet-dialog.tsx'
import { say } from '../room/message.ts'
import { LatePart } from '../ui/lazy.tsx'
import { Menu } from '../ui/menu.tsx'

type Exports = typeof import('./exports.ts')

const exportsPart = new LatePart(() => import('./exports.ts'))

const FILES: readonly { format: ExportFormat; label: string; icon: LucideIcon }[] = [
  { format: 'png', label: 'Picture', icon: Image },
  { format: 'svg', label: 'Drawing', icon: PenTool },
  { format: 'txt', label: 'Text', icon: FileText },
  { format: 'csv', label: 'Spreadsheet', icon: Table },
  { format: 'json', label: 'Data', icon: Braces },
]

export function ExportButton({ room }: { room: Room }): JSX.Element {
  const booklet = useBookletDialog()
  const items = [
    { label: 'Print', icon: Printer, onSelect: lazily(({ printMaze }) => printMaze(room, false)) },
    { label: 'Print with solution', icon: Route, onSelect: lazily(({ printMaze }) => printMaze(room, true)) },
    { label: 'Booklet of new mazes', icon: BookOpen, hint: 'PDF', onSelect: booklet.open },
    ...FILES.map(({ format, label, icon }) => ({
      label,
      icon,
      hint: format.toUpperCase(),
      onSelect: lazily(({ saveMaze }) => saveMaze(room, format)),
    })),
  ]
  return (
    <>
      <Menu label="Export" icon={Download} items={items} />
      {booklet.dialog}
    </>
  )
}

function lazily(action: (exports: Exports) => Promise<void>): () => Promise<void> {
  return () =>
    exportsPart
      .load()
      .then(action)
      .catch(() => say('The export failed. Check your connection, then try again.', 'error'))
}
