/** Union-find over the numbers from 0 to `size - 1`, each at first in a set of its own. */
export class DisjointSets {
  /** A member's parent, or for a root, minus the size of its set. */
  private readonly parents: Int32Array

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1)
  }

  /** The member that stands for this one's set. */
  find(member: number): number {
    const { parents } = this
    let root = member
    while (parents[root] >= 0) root = parents[root]
    if (root !== member) parents[member] = root
    return root
  }

  /** Merges the sets of two members. False if they were in one already. */
  union(a: number, b: number): boolean {
    const { parents } = this
    const rootA = this.find(a)
    const rootB = this.find(b)
    if (rootA === rootB) return false
    const larger = parents[rootA] <= parents[rootB] ? rootA : rootB
    const smaller = larger === rootA ? rootB : rootA
    parents[larger] += parents[smaller]
    parents[smaller] = larger
    return true
  }
}
