import { expect, test } from 'vitest'
import { Random } from '../random.ts'
import { awardsOf, bestFeats, podiumOf } from './awards.ts'
import { usualRounds } from './program.ts'
import { pointsForRound, ranked, withGains, withLatecomers } from './table.ts'
import { dealTeams, teamStandings } from './teams.ts'

const tableOf = (...points: number[]) => points.map((points, seat) => ({ seat, points, gained: null, worstRank: 0 }))
const feat = (award: string, seat: number, size: number) => ({ award, seat, size, detail: '' })

test('the usual rounds start with Dash, end with Trap the maze, and take every order between', () => {
  const programs = Array.from({ length: 60 }, (_, seed) => usualRounds(new Random(seed)))
  expect(new Set(programs.map(String)).size).toBe(6)
  expect(new Set(programs.map((rounds) => `${rounds[0]} ${rounds[4]}`))).toEqual(new Set(['dash trap']))
})

test('a round gives 10 to 100 points, twice that if it is the last, and nothing for standing still', () => {
  expect([0, 1 / 3, 0.25, 1].map((share) => pointsForRound(share, true, false))).toEqual([10, 40, 33, 100])
  expect([pointsForRound(0.25, true, true), pointsForRound(1, false, true)]).toEqual([66, 0])
})

test('equal points share a rank, and a latecomer gets the lowest score', () => {
  const table = withLatecomers(tableOf(40, 100, 100), [1, 7])
  expect(ranked(table).map(({ seat, points, rank }) => [seat, points, rank])).toEqual([
    [1, 100, 1],
    [2, 100, 1],
    [0, 40, 3],
    [7, 40, 3],
  ])
})

test('newcomers join the smallest team, and a team scores its mean', () => {
  const known = [0, 1].map((seat) => ({ seat, team: 0 }))
  const members = dealTeams(2, [0, 1, 2, 3, 4], known)
  expect(members.map(({ team }) => team)).toEqual([0, 0, 1, 1, 0])
  const table = tableOf(10, 100, 70, 41, 40).map((score) => ({ ...score, ...members[score.seat] }))
  expect(teamStandings(table)).toEqual([
    { team: 1, points: 56, rank: 1, seats: [2, 3] },
    { team: 0, points: 50, rank: 2, seats: [1, 4, 0] },
  ])
})

test('the podium takes a tie for third, and nobody without a point', () => {
  expect(podiumOf(tableOf(90, 80, 70, 70, 60))).toHaveLength(4)
  expect(podiumOf(tableOf(90, 0, 0))).toHaveLength(1)
})

test('an award goes to the best person off the podium, one each, and is never passed down', () => {
  const feats = [
    ...[feat('Tidy', 4, 3), feat('Tidy', 3, 3)],
    ...[feat('Trap', 0, 50), feat('Trap', 6, 40), feat('Trap', 4, 30), feat('Trap', 5, 20)],
    ...[feat('Escape', 4, 9), feat('Escape', 5, 8)],
  ]
  const awards = awardsOf(tableOf(90, 80, 70, 60, 50, 40, 30), bestFeats(feats), [0, 1, 2, 3, 4, 5])
  expect(awards).toEqual([feat('Trap', 4, 30), feat('Tidy', 3, 3)])
})

test('the biggest comeback counts from the lowest place held after any round', () => {
  const round = (...gains: number[]) => new Map(gains.entries())
  const first = withGains(tableOf(0, 0, 0, 0, 0, 0), round(100, 90, 80, 30, 20, 10))
  const last = withGains(first, round(100, 100, 100, 10, 10, 60))
  expect(awardsOf(last, [], [0, 1, 2, 3, 4, 5])).toEqual([
    { award: 'Biggest comeback', seat: 5, size: 2, detail: 'climbed 2 places' },
  ])
})
