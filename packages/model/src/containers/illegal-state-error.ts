/** Thrown when an empty stack or queue is asked for an element. */
export class IllegalStateError extends Error {
  override readonly name = 'IllegalStateError'
}
