/** Joins several clean-up functions into one, for an effect to return. */
export function stopAll(...stops: (() => void)[]): () => void {
  return (): void => {
    for (const stop of stops) stop()
  }
}
