import { Direction } from '../direction.ts'
import { Position } from '../position.ts'
import type { Pose } from '../step.ts'
import { type Course, leastCost } from './course.ts'
import { Scorecard } from './score.ts'

/** A micromouse. It moves by half steps, and has reached the goal once a move ends in the middle of a goal square. */
export class Mouse {
  readonly scorecard = new Scorecard()
  heading: Direction = 'NORTH'
  crashes = 0
  private readonly course: Course
  private readonly home: Position
  private readonly goalCells: ReadonlySet<number>
  private spot: Position
  /** What the cells that it entered cost: on this attempt, and on the cheapest one that reached the goal. */
  private cost = 0
  private leastCost = Number.POSITIVE_INFINITY

  constructor(course: Course) {
    const { maze, squares, start, goals } = course
    this.course = course
    this.home = squares.spotOf(start)
    this.spot = this.home
    this.goalCells = new Set(goals.map((goal) => maze.indexOf(squares.cellAt(squares.spotOf(goal)))))
    if (this.isOnGoal()) this.finishAttempt()
  }

  /** In our cells. */
  get pose(): Pose {
    return { position: this.course.squares.cellAt(this.spot), heading: this.heading }
  }

  get hasReachedGoal(): boolean {
    return this.scorecard.best !== null
  }

  /** How many half steps it could go that way, up to `most`. */
  clearAhead(most: number, way: readonly Direction[] = [this.heading]): number {
    return this.course.squares.clearAhead(this.spot, way, most)
  }

  /** The way must be clear. */
  move(halfSteps: number): void {
    const { maze, squares } = this.course
    if (Position.equals(this.spot, this.home)) {
      this.scorecard.beginAttempt()
      this.cost = 0
    }
    this.scorecard.addMove(halfSteps / 2)
    for (let step = 0; step < halfSteps; step++) {
      this.spot = Direction.getNeighbor(this.heading, this.spot)
      if (this.isOnCell()) this.cost += maze.getCostFor(squares.cellAt(this.spot))
    }
    if (this.isOnGoal() && this.scorecard.isAttempting) this.finishAttempt()
    else if (Position.equals(this.spot, this.home)) this.scorecard.abandonAttempt()
  }

  turnTo(heading: Direction): void {
    this.heading = heading
    this.scorecard.addTurn()
  }

  reset(): void {
    this.spot = this.home
    this.heading = 'NORTH'
    this.scorecard.addReset()
  }

  /** Whether one of its attempts went by a cheapest trail. */
  tookCheapestTrail(): boolean {
    const { maze, squares } = this.course
    const goals = [...this.goalCells].map((cell) => maze.positionOf(cell))
    return this.leastCost === leastCost(maze, squares.cellAt(this.home), goals)
  }

  private finishAttempt(): void {
    this.scorecard.finishAttempt()
    this.leastCost = Math.min(this.leastCost, this.cost)
  }

  private isOnCell(): boolean {
    return this.course.squares.isThinWalled || (this.spot.x % 2 === 1 && this.spot.y % 2 === 1)
  }

  private isOnGoal(): boolean {
    return this.isOnCell() && this.goalCells.has(this.course.maze.indexOf(this.pose.position))
  }
}
