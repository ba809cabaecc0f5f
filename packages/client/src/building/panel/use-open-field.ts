import { useState } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useRoomValue, useSession } from '../../room/session.ts'

const SWITCHED_ON = 'The 2x2 rule is off. Reset Maze now gives an empty field.'
const SWITCHED_OFF = 'The 2x2 rule holds again for new edits.'

/** Whether the maze is an open field, or will be once the server has answered, and a way to switch that. */
export function useOpenField(): [isOpen: boolean, setOpen: (open: boolean) => Promise<void>] {
  const { run } = useSession()
  const isOpen = useRoomValue(({ state }) => state.built.puzzle.maze.isOpenField)
  const [unanswered, setUnanswered] = useState<readonly boolean[]>([])
  async function setOpen(open: boolean): Promise<void> {
    setUnanswered((asked) => [...asked, open])
    if ((await run('set-open-field', { open })).ok) say(open ? SWITCHED_ON : SWITCHED_OFF)
    setUnanswered((asked) => asked.slice(1))
  }
  return [unanswered.at(-1) ?? isOpen, setOpen]
}
