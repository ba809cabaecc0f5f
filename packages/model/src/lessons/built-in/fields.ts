import { drawnField } from './drawn.ts'

/** The lessons on Dijkstra and A* share it, so that a class sees both searches take the same first step. */
export const RIVER = drawnField(`
  ....88...
  ..2.88.2.
  .4..88...
  .S2.88.G.
  .8..88...
  ....44...
  .........`)

export const MARSH = drawnField(`
  .......224844...
  ....#...2444###.
  ..#.#...242.###2
  22#.#22###..###4
  8844#8842#....48
  88S48842.#...G48
  8####2...#.####8
  222....###.####4
  ..........2.....
  .........2442...`)
