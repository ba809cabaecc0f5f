import { all, box, mirrored, oval, polygon, type Template, without } from './template.ts'

export const SHAPE_NAMES = [
  'circle',
  'heart',
  'star',
  'moon',
  'house',
  'tree',
  'flower',
  'cat',
  'fish',
  'butterfly',
  'rocket',
  'ghost',
] as const
export type ShapeName = (typeof SHAPE_NAMES)[number]

interface BuiltInShape extends Template {
  /** The fewest nodes along its longer side at which it can still be recognised. */
  readonly leastNodes: number
}

/** Each is drawn with a longer side of 100. */
export const BUILT_IN: Record<ShapeName, BuiltInShape> = {
  circle: { leastNodes: 5, width: 100, height: 100, ink: oval(50, 50, 50) },
  heart: { leastNodes: 7, ...mirrored(100, 92, all(oval(27, 27, 27), polygon('6,44 27,27 51,20 51,94'))) },
  star: { leastNodes: 7, ...mirrored(100, 96, polygon('51,-5 35,30 -4,35 25,61 17,99 51,79')) },
  moon: { leastNodes: 11, width: 88, height: 100, ink: without(oval(50, 50, 50), oval(80, 42, 38)) },
  house: {
    leastNodes: 13,
    width: 100,
    height: 100,
    ink: without(
      all(polygon('50,-2 102,48 -2,48'), box(12, 46, 88, 100), box(70, 6, 84, 40)),
      box(41, 70, 59, 100),
      box(43, 32, 57, 46),
    ),
  },
  tree: {
    leastNodes: 12,
    ...mirrored(84, 100, polygon('43,-3 16,28 29,28 6,55 21,55 -3,83 32,83 32,100 43,100')),
  },
  flower: {
    leastNodes: 15,
    ...mirrored(
      100,
      98,
      without(all(oval(50, 19, 18, 19), oval(19, 42, 19, 18), oval(30, 79, 18, 19), oval(50, 52, 26)), oval(50, 52, 9)),
    ),
  },
  cat: {
    leastNodes: 13,
    ...mirrored(
      100,
      94,
      without(all(oval(50, 58, 50, 36), polygon('4,50 6,-3 44,26')), oval(30, 53, 7, 9), polygon('40,67 51,67 51,80')),
    ),
  },
  fish: {
    leastNodes: 14,
    width: 100,
    height: 62,
    ink: without(
      all(oval(39, 33, 39, 25), polygon('66,33 101,6 94,33 101,60'), polygon('28,12 54,-2 56,14')),
      oval(20, 28, 5.5),
    ),
  },
  butterfly: {
    leastNodes: 17,
    ...mirrored(
      100,
      84,
      without(
        all(
          oval(20, 21, 20, 21),
          polygon('33,6 50,34 50,50 14,41'),
          oval(26, 67, 17),
          polygon('20,52 50,40 41,74'),
          oval(50, 46, 6, 30),
        ),
        oval(19, 21, 6),
      ),
    ),
  },
  rocket: {
    leastNodes: 17,
    ...mirrored(
      64,
      100,
      without(polygon('33,-2 21,11 15,25 13,42 14,56 0,72 0,94 17,80 25,80 24,88 33,103'), oval(32, 35, 7)),
    ),
  },
  ghost: {
    leastNodes: 13,
    ...mirrored(
      84,
      100,
      without(all(oval(42, 42, 42), polygon('0,42 0,102 20,84 43,104 43,42')), oval(27, 38, 7, 10), oval(42, 64, 8, 6)),
    ),
  },
}
