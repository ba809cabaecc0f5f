/** Union-find over the numbers from 0 to `size - 1`, each at first in a set of its own. */
export class DisjointSets {
  /** Each set is a tree, whose root is its own parent. */
  private readonly parents: Int32Array
  /** For a root, the size of its set. */
  private readonly sizes: Int32Array

  constructor(size: number) {
    this.parents = new Int32Array(size)
    for (let member = 0; member < size; member++) this.parents[member] = member
    this.sizes = new Int32Array(size).fill(1)
  }

  /** The root of this member's set. */
  find(member: number): number {
    const { parents } = this
    if (parents[member] !== member) parents[member] = this.find(parents[member])
    return parents[member]
  }

  /** Merges the sets of two members, the smaller under the larger. Returns false if they were in one set already. */
  union(a: number, b: number): boolean {
    const rootA = this.find(a)
    const rootB = this.find(b)
    if (rootA === rootB) return false
    const larger = this.sizes[rootA] >= this.sizes[rootB] ? rootA : rootB
    const smaller = larger === rootA ? rootB : rootA
    this.parents[smaller] = larger
    this.sizes[larger] += this.sizes[smaller]
    return true
  }
}
