/** One quantity, measured several times. */
export interface Figure {
  readonly median: number
  readonly samples: readonly number[]
}

/** The least sample that this share of the samples does not exceed. */
export function percentile(samples: ArrayLike<number>, share: number): number {
  return Float64Array.from(samples).sort()[Math.max(0, Math.ceil(share * samples.length) - 1)]
}

export function figureOf(samples: readonly number[]): Figure {
  return { median: percentile(samples, 0.5), samples }
}

export function figureBy<Sample>(samples: readonly Sample[], read: (sample: Sample) => number): Figure {
  return figureOf(samples.map(read))
}

/** Round by round, so that a slow spell of the machine falls on both sides of the ratio. */
export function ratioOf(over: Figure, under: Figure): Figure {
  return figureOf(over.samples.map((sample, round) => sample / under.samples[round]))
}

/** Measures each subject once a round, and starts each round with another. Gives the samples of each subject. */
export async function interleave<Subject, Sample>(
  subjects: readonly Subject[],
  rounds: number,
  measure: (subject: Subject, round: number) => Sample | Promise<Sample>,
): Promise<Sample[][]> {
  const samples = subjects.map((): Sample[] => [])
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < subjects.length; turn++) {
      const at = (round + turn) % subjects.length
      samples[at].push(await measure(subjects[at], round))
    }
  }
  return samples
}
