import { say } from '../room/message.ts'

/** For whoever has just put another maze in the room. */
export function sayReplaced(sentence: string): void {
  say(`${sentence} Undo brings back the maze before.`)
}
