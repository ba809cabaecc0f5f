import { parseText } from '@mazemates/model/formats/text'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'

/** Who may send it: everyone, players, players unless "Only I lead" is on, or the host. */
export type Who = 'anyone' | 'players' | 'leaders' | 'host'

const cell = { x: 1, y: 0 }

/** A well-formed payload for every message that a client can send. `seat` is someone else's. */
export function sampleMessages(mazeId: number, seat: number): Record<string, [Who, object]> {
  return {
    time: ['anyone', {}],
    move: ['players', { mazeId, move: 'LEFT', n: 1, time: 0 }],
    'set-profile': ['anyone', { name: 'Wren', color: 2 }],
    'set-tab': ['host', { tab: 'race' }],
    'set-title': ['leaders', { title: 'Club' }],
    'set-settings': ['host', { locked: false, hideFogRaces: true, names: 'filtered' }],
    'set-role': ['host', { seat, role: 'player' }],
    'rename-seat': ['host', { seat, name: 'Sam' }],
    'hand-over': ['host', { seat }],
    'remove-seat': ['host', { seat }],
    'forget-removals': ['host', {}],
    'replace-link': ['host', { link: 'watch', keepPresent: true }],
    'copy-room': ['anyone', {}],
    'delete-room': ['host', {}],
    edit: ['leaders', { mazeId, tool: 'fill', cells: [cell] }],
    'edit-area': ['leaders', { mazeId, tool: 'recarve', area: { ...cell, width: 3, height: 3 } }],
    'set-open-field': ['leaders', { open: true }],
    undo: ['leaders', {}],
    redo: ['leaders', {}],
    'get-undo': ['anyone', {}],
    reset: ['leaders', { width: 4, height: 4, open: true, ends: true }],
    resize: ['leaders', { width: 6, height: 3 }],
    randomize: ['leaders', { width: 7, height: 5, generator: 'braided', seed: 1, stack: 'ListStack', terrain: true }],
    import: ['leaders', { maze: packPuzzle(parseText('S..G')), title: 'File' }],
    'list-versions': ['anyone', {}],
    'save-version': ['leaders', { name: 'Draft' }],
    'keep-unsent': ['players', { maze: packPuzzle(parseText('S.#G')) }],
    'restore-version': ['leaders', { version: 'abc' }],
    'delete-version': ['host', { version: 'abc' }],
    'set-race': ['leaders', { fog: true, limitSeconds: 5 }],
    'set-ready': ['players', { ready: true }],
    'start-race': ['leaders', { maze: 'built', graceSeconds: 1, onlyReady: false }],
    'call-off-race': ['host', {}],
    'place-piece': ['players', { piece: 'wall', cell }],
    'take-back-piece': ['players', { cell }],
    'add-bot': ['host', { level: 'easy' }],
    'clear-points': ['host', {}],
    'get-runs': ['anyone', {}],
    'get-results-csv': ['host', {}],
    solve: ['leaders', { search: 'bfs', container: 'ListQueue', speed: 5, playing: false }],
    compare: ['leaders', { searches: ['dfs', 'astar'] }],
    carve: ['leaders', { width: 5, height: 5, generator: 'prim' }],
    redraw: ['leaders', { playback: 1, tool: 'terrain', cost: 4, cells: [{ x: 0, y: 0 }] }],
    'set-playhead': ['leaders', { playback: 1, step: 2, speed: 3, playing: false, at: 0 }],
    'take-controls': ['leaders', { playback: 1 }],
    'stop-playback': ['leaders', { playback: 1 }],
    'ask-room': ['leaders', { playback: 1, step: 1 }],
    guess: ['anyone', { question: 1, cell }],
    'get-guess': ['anyone', { question: 1 }],
    reveal: ['leaders', { question: 1 }],
    'cancel-question': ['leaders', { question: 1 }],
    'get-guesses-csv': ['host', {}],
  }
}
