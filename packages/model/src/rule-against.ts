/** A rule, and the number or the size that breaks it. What is no number is not named, since "NaN" tells a person nothing. */
export function ruleAgainst(rule: string, ...given: number[]): string {
  return given.some(Number.isNaN) ? `${rule}.` : `${rule}, not ${given.join('x')}.`
}
