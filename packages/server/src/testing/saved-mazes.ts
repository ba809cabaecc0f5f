import { applyEdit } from '@mazemates/protocol/building/edit'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Lease } from '../store/lease.ts'
import { decodeAs, storedChange } from '../store/stored-types.ts'
import type { simulation } from './simulation.ts'

/** The built maze as it is now, and then after each change that the store takes, with its command as "seat/number". */
export async function savedMazes(sim: Awaited<ReturnType<typeof simulation>>) {
  const room = await sim.room()
  const saved: { command?: string; maze: PackedPuzzle; replacedWith?: number }[] = [
    { maze: packPuzzle(room.state.built.puzzle) },
  ]

  const note = (data: Uint8Array) => {
    const { events, entries } = decodeAs(storedChange, data)
    let puzzle = unpackPuzzle(saved[saved.length - 1].maze)
    for (const event of events) {
      if (event.type === 'maze-replaced') puzzle = unpackPuzzle(event.maze)
      if (event.type === 'edited') applyEdit(puzzle, event.edit)
    }
    const receipt = entries.find((entry) => entry.type === 'answered')
    saved.push({
      command: receipt && `${receipt.client.split(':')[0]}/${receipt.n}`,
      maze: packPuzzle(puzzle),
      replacedWith: events.find((event) => event.type === 'maze-replaced')?.id,
    })
  }
  const watch = (lease: Lease) => {
    const append = lease.append.bind(lease)
    lease.append = async (...args) => {
      await append(...args)
      note(args[0].data)
    }
  }

  watch(room.lease)
  const claim = sim.store.claim.bind(sim.store)
  sim.store.claim = async (...args) => {
    const stored = await claim(...args)
    if (stored) watch(stored.lease)
    return stored
  }
  return saved
}
