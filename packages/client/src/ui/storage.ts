/** What this browser remembers under a name. Storage can be blocked or full, and the game then plays on without it. */
export function recall<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(`mazemates.${name}`) ?? 'null') ?? fallback
  } catch {
    return fallback
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`mazemates.${name}`, JSON.stringify(value))
  } catch {
    // Only the next visit is the poorer for it.
  }
}
