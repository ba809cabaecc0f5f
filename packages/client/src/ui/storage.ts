import { type Signal, signal } from '@preact/signals'

/** Reads a value from local storage. Returns `fallback` if there is none, or if storage is blocked. */
export function recall<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(`mazemates.${name}`) ?? 'null') ?? fallback
  } catch {
    return fallback
  }
}

/** Returns whether the value was kept. */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(`mazemates.${name}`, JSON.stringify(value))
    return true
  } catch {
    // Storage is blocked or full. The game works without it, but the next visit will not find this value.
    return false
  }
}

/** A signal whose value is kept for the next visit. */
export function remembered<Value>(name: string, fallback: Value): Signal<Value> {
  const preference = signal(recall(name, fallback))
  preference.subscribe((value) => remember(name, value))
  return preference
}

/** Keeps values in this tab's `history.state`, where they survive a reload and affect no other window. */
export function rememberInTab(values: Record<string, unknown>): void {
  history.replaceState({ ...history.state, ...values }, '')
}
