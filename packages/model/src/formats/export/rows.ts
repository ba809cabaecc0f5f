import { Puzzle } from '../../puzzle.ts'
import { gapsInBorder } from '../border.ts'
import { JSON_FORMAT, JSON_VERSION, NO_ENDS_LABEL, TITLE_LABEL, WALL_LABEL } from '../labels.ts'
import { toText } from '../text.ts'

/** The lines above the rows. A title gets a label, so that it is not read as a row or as a spreadsheet formula. */
function labelsFor(puzzle: Puzzle, title: string): string[] {
  const gapsWouldBecomeEnds = !puzzle.hasExplorer() && !puzzle.getGoal() && gapsInBorder(puzzle.maze)?.length === 2
  return [...(title ? [TITLE_LABEL + title] : []), ...(gapsWouldBecomeEnds ? [NO_ENDS_LABEL] : [])]
}

export function toTextFile(puzzle: Puzzle, title: string): string {
  return `${[...labelsFor(puzzle, title), toText(puzzle)].join('\n')}\n`
}

/** Comment lines, then 1 for a wall, 0 for floor, S and G. */
export function toCsv(puzzle: Puzzle, title: string): string {
  const comments = labelsFor(puzzle, title).map((label) => `"# ${label.replaceAll('"', '""')}"`)
  const rows = toText(puzzle)
    .split('\n')
    .map((row) => row.replaceAll('#', '1').replaceAll('.', '0').split('').join(','))
  return `${[...comments, `# ${WALL_LABEL}`, ...rows].join('\r\n')}\r\n`
}

export function toJson(puzzle: Puzzle, title: string): string {
  const file = {
    format: JSON_FORMAT,
    version: JSON_VERSION,
    title: title || null,
    width: puzzle.getWidth(),
    height: puzzle.getHeight(),
    start: puzzle.getExplorerPosition(),
    goal: puzzle.getGoal(),
    rows: toText(Puzzle.of(puzzle.maze)).split('\n'),
  }
  return `${JSON.stringify(file, null, 2)}\n`
}
