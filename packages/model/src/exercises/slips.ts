/** The mistakes that marking can name: a label for the teacher, and the reason for the pupil. Marks store the keys. */
export const SLIPS = {
  revisited: {
    label: 'Visited a cell twice',
    reason: 'That cell was visited already. A search visits each cell once, even when it backs out of a dead end.',
  },
  'not-waiting': {
    label: 'Chose a cell that was not reached yet',
    reason: 'That cell was not added yet: a cell is added only when one of its neighbours is visited.',
  },
  'took-older': {
    label: 'Took an older cell instead of the newest',
    reason: 'You took an older cell. A stack gives back the newest, from its top.',
  },
  'took-newer': {
    label: 'Took a newer cell instead of the oldest',
    reason: 'You took a newer cell. A queue gives back the oldest, from its front.',
  },
  'push-order': {
    label: 'Wrong neighbour order',
    reason: 'Neighbours are pushed north, south, east, west, so they come off the stack west, east, south, north.',
  },
  'add-order': {
    label: 'Wrong neighbour order',
    reason: 'Neighbours join the queue north, south, east, west, and leave it in that same order.',
  },
  tie: { label: 'Broke a tie the wrong way', reason: 'The two are equal, and of equals the heap gives the newest.' },
  'ignored-cost': {
    label: 'Left out the cost of the trail',
    reason: 'Your cell looks nearer, but its trail costs more. Add up every cell that the trail enters.',
  },
  'ignored-estimate': {
    label: 'Left out the estimate h',
    reason: 'Your cell has the least g, but A* goes by f = g + h.',
  },
  'not-least': { label: 'Did not take the least', reason: 'The heap always gives the entry with the least score.' },
  'upside-down': {
    label: 'Stack upside down',
    reason: 'Your stack is upside down. The top is the cell that was pushed last.',
  },
  'back-to-front': {
    label: 'Queue back to front',
    reason: 'Your queue is back to front. The front is the cell that was added first.',
  },
  'kept-visited': {
    label: 'Kept a cell that was taken out',
    reason: 'That cell was taken out when it was visited.',
  },
  'left-out': {
    label: 'Left out a waiting cell',
    reason: 'You left out a cell. Every open neighbour of a visited cell waits until it is taken.',
  },
  'listed-twice': { label: 'Listed a cell twice', reason: 'That cell was added only once.' },
  'out-of-order': {
    label: 'Cells out of order',
    reason: 'Cells keep the order in which they were added, which is the order of the visits that added them.',
  },
  'fewest-steps': {
    label: 'Took the fewest steps, not the least cost',
    reason: 'Your trail has the fewest steps, but a longer one costs less.',
  },
  'through-terrain': {
    label: 'Went through the mud',
    reason: 'You went through sand, mud or water where going round it costs less.',
  },
  'long-way': { label: 'Went the long way round', reason: 'Your extra steps cost more than they save.' },
} as const

export type Slip = keyof typeof SLIPS
export const SLIP_NAMES = Object.keys(SLIPS) as Slip[]
