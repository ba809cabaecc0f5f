import { type PointerMessage, PREVIEW_CELLS_PER_MESSAGE } from '@mazemates/protocol/building/pointer'
import type { Brush } from '@mazemates/protocol/building/stroke'
import type { Clock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'

const SEND_EVERY_MS = 50

/** Where someone points, what they see, and what they are drawing. Places are in cells, with fractions. */
export interface Pointer extends Required<Omit<PointerMessage, 'stroke'>> {
  /** Cells are indices. */
  readonly stroke: (Brush & { readonly cells: readonly number[] }) | null
}

const NO_POINTER: Pointer = { at: null, view: null, follows: null, stroke: null, area: null }

function strokeChange(
  sent: Pointer['stroke'],
  { cells, ...brush }: NonNullable<Pointer['stroke']>,
): PointerMessage['stroke'] {
  let keep = 0
  while (sent && keep < sent.cells.length && sent.cells[keep] === cells[keep]) keep++
  return { ...brush, keep, add: cells.slice(keep, Math.min(keep + PREVIEW_CELLS_PER_MESSAGE, LIMITS.strokeCells)) }
}

function withChange(pointer: Pointer, { stroke, ...rest }: PointerMessage): Pointer {
  if (!stroke) return { ...pointer, ...rest, stroke: stroke === null ? null : pointer.stroke }
  const { keep, add, ...brush } = stroke
  const cells = [...(pointer.stroke?.cells.slice(0, keep) ?? []), ...add]
  return { ...pointer, ...rest, stroke: { ...brush, cells } }
}

interface PointerChannel {
  readonly clock: Clock
  /** Returns false, and sends nothing, while the connection is down. */
  send(message: PointerMessage): boolean
  onChange(seat: number): void
}

/** Keeps everyone else's pointers. Sends the changes to this client's own, at most 20 times a second. */
export class Pointers {
  readonly others = new Map<number, Pointer>()
  private mine = NO_POINTER
  private sent = NO_POINTER
  private isThrottled = false
  /** The next message also repeats all that is set and has not changed. */
  private isWholeDue = false

  constructor(private readonly channel: PointerChannel) {}

  point(changes: Partial<Pointer>): void {
    this.mine = { ...this.mine, ...changes }
    if (!this.isThrottled) this.send()
  }

  /** Sends the whole pointer, for someone who has just joined and missed it. */
  sendAgain(): void {
    this.isWholeDue = true
    this.point({})
  }

  receive(seat: number, message: PointerMessage): void {
    this.others.set(seat, withChange(this.others.get(seat) ?? NO_POINTER, message))
    this.channel.onChange(seat)
  }

  forget(matches: (seat: number) => boolean): void {
    for (const seat of [...this.others.keys()].filter(matches)) {
      this.others.delete(seat)
      this.channel.onChange(seat)
    }
  }

  private send(): void {
    const { mine, sent, isWholeDue } = this
    const isDue = (field: keyof Pointer): boolean => mine[field] !== sent[field] || (isWholeDue && mine[field] !== null)
    const stroke = mine.stroke && strokeChange(isWholeDue ? null : sent.stroke, mine.stroke)
    const sameStroke = stroke ? stroke.add.length === 0 && stroke.keep === sent.stroke?.cells.length : !sent.stroke
    const message: PointerMessage = {
      ...(isDue('at') && { at: mine.at }),
      ...(isDue('view') && { view: mine.view }),
      ...(isDue('follows') && { follows: mine.follows }),
      ...(isDue('area') && { area: mine.area }),
      ...(!sameStroke && { stroke }),
    }
    this.isThrottled = Object.keys(message).length > 0 && this.channel.send(message)
    if (!this.isThrottled) return
    this.sent = withChange(sent, message)
    this.isWholeDue = false
    this.channel.clock.after(SEND_EVERY_MS, () => this.send())
  }
}
