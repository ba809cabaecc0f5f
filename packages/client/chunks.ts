// How the page's code is cut into files.

import type { Rolldown } from 'vite'

/** Small parts that the first screen of more than one tab or page needs. */
const COMMON = [
  /lucide-preact|comlink/,
  /client.src.(walk|workers\.ts|ui.(choices|download)|room.layout|share.share-request|shapes.shape-field)/,
  /client.src.board.(board-view|camera|gestures|scene|worlds)\./,
  /client.src.building.(drawing.draft|keys.cursor-area|others.(pointers|view-glide)|panel.maze-fields)/,
  /client.src.(booklet.use-booklet-dialog|building.drawing.(brush-color|shapes|terrain-words))/,
]

/** What the Watch tab shares with exercises, lessons and the page of a linked maze. */
const PLAYBACK = [
  /model.src.playback|client.src.watch.(?!dialogs|programs.run-details)/,
  /client.src.(lessons.(lesson-top|dialogs|clicker|open-dialog)|share.linked-moment)\.ts/,
]

/** The doors of the home page, and the stored progress that they show. */
const DOORS = /client.src.(home.(entrance|api)|alone.(stored-list|levels.progress|daily.results))\.ts/

function matches(patterns: RegExp[]): (id: string) => boolean {
  return (id) => patterns.some((pattern) => pattern.test(id))
}

/**
 * Left alone, the bundler gives each shared icon or helper a file of its own, some thirty for a tab. A browser fetches
 * six at a time, so on a slow link they take longer than all their bytes.
 */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'start', tags: ['$initial'] },
    { name: 'common', minShareCount: 2, test: matches(COMMON) },
    { name: 'playback', minShareCount: 2, test: matches(PLAYBACK) },
    { name: 'doors', test: DOORS },
  ],
}
