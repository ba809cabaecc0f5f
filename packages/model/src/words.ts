export function formatCount(count: number): string {
  return count.toLocaleString('en')
}

/** A count with its noun, such as "1 step" or "2,048 steps". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`
}
