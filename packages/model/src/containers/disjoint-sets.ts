/** Union-find over the numbers from 0 to `size - 1`, each at first in a set of its own. */
export class DisjointSets {
  /**
   * Each set is a tree. A member holds its parent, and a root holds minus the size of its set. Kruskal reads these in
   * a random order, so one array for both spares it half of its waits for memory.
   */
  private readonly parents: Int32Array

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1)
  }

  /** The root of this member's set. */
  find(member: number): number {
    const { parents } = this
    if (parents[member] < 0) return member
    parents[member] = this.find(parents[member])
    return parents[member]
  }

  /** Merges the sets of two members, the smaller under the larger. Returns false if they were in one set already. */
  union(a: number, b: number): boolean {
    const { parents } = this
    const rootA = this.find(a)
    const rootB = this.find(b)
    if (rootA === rootB) return false
    const larger = -parents[rootA] >= -parents[rootB] ? rootA : rootB
    const smaller = larger === rootA ? rootB : rootA
    parents[larger] += parents[smaller]
    parents[smaller] = larger
    return true
  }
}
