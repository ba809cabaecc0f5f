/** Positions from text such as "0,0 1,0". */
export function cells(text: string) {
  return text.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number)
    return { x, y }
  })
}
