// The page imports this first, so that a room's board is on its way while the rest of the page's code starts up.

import { parseLink } from '@mazemates/protocol/links'

// `BoardView` reports a failure when it imports the code itself.
if (parseLink(location.href)) import('../board/board.ts').catch(() => {})
