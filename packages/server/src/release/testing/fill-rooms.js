// Plays in new rooms with the built SDK, until they hold something of every kind that is stored.
import { parseText } from '../../../../../dist/model.js'
import { joinRoom } from '../../../../../dist/sdk.js'
import { readClassRoom } from './read-class-room.js'

const TITLE = 'Zoë’s <club>'
const LESSON = {
  title: 'Mud & <queues>',
  slides: [
    {
      caption: 'Walk to the goal.',
      maze: { width: 3, height: 3, start: { x: 0, y: 0 }, goal: { x: 2, y: 2 }, rows: ['.4.', '.#.', '...'] },
    },
    { caption: 'Which is next?', watch: { searches: ['bfs'], container: 'ListQueue', visits: 1 }, question: true },
    {
      caption: 'Both.',
      watch: { searches: ['dijkstra', 'astar'], heuristic: 'straight-line', weight: 2, visits: 'end' },
    },
    { caption: 'Your turn.', exercise: { kind: 'container', search: 'dfs' } },
  ],
}

async function must(command) {
  const answer = await command
  if (!answer.ok) throw new Error(answer.message)
  return answer
}

/** A maze this big makes the server store all that came before it as a checkpoint, and not as changes. */
async function forceCheckpoint(host) {
  await must(host.reset({ width: 1, height: 1 }))
  await must(host.import(parseText(Array(800).fill('#'.repeat(800)).join('\n'))))
}

async function askAndRace(links, host, friend, name) {
  const removed = await joinRoom(links.play, { name })
  await must(host.send('remove-seat', { seat: removed.me.id }))
  await must(host.import(parseText('S..#\n##.#\nG..#')))
  await must(host.edit({ tool: 'clear', cells: [{ x: 3, y: 0 }] }))
  await must(host.solve({ playing: false }))
  await must(host.watch.ask())
  await friend.until(() => friend.watch.question)
  await must(friend.watch.guess({ x: 0, y: 0 }))
  await must(host.watch.reveal())
  await must(host.race.start({ maze: 'built', graceSeconds: 1 }))
  await friend.until(() => friend.phase === 'racing')
  for (const move of ['EAST', 'EAST', 'SOUTH', 'SOUTH', 'WEST', 'WEST']) await friend.move(move)
  await host.until(() => host.phase === 'results')
  return removed.token
}

/** Holds what release 1.0.0 could store, once in a checkpoint and once as changes. */
export async function fillPlainRoom({ id, links }) {
  const host = await joinRoom(links.host, { name: 'Otter' })
  const guest = await joinRoom(links.play, { name: 'Fox' })
  const removedFirst = await askAndRace(links, host, guest, 'Wren')
  await forceCheckpoint(host)
  await must(host.send('clear-points', {}))
  const removedLater = await askAndRace(links, host, guest, 'Hare')
  await must(host.send('save-version', { name: 'Ours' }))
  await must(host.send('set-title', { title: TITLE }))
  await must(host.send('set-settings', { onlyHostLeads: true }))
  await must(host.send('add-bot', { level: 'hard' }))
  await must(host.send('rename-seat', { seat: host.seats.at(-1).id, name: 'Minos' }))
  await must(host.send('set-tab', { tab: 'watch' }))
  await must(guest.send('set-profile', { name: 'Fox 🦊', color: 5 }))

  const tokens = { host: host.token, friend: guest.token }
  return { host, guest, notes: { id, ...host.invitation, tokens, removed: [removedFirst, removedLater] } }
}

async function playHalfAMatch(host, pupil) {
  await must(host.match.start({ rounds: ['dash', 'gems'], teams: 2 }))
  await pupil.until(() => pupil.phase === 'racing')
  for (const move of ['NORTH', 'EAST', 'SOUTH', 'WEST']) await pupil.move(move)
  await host.until(() => host.state.match.latest.played === 1)
  await must(host.send('pause-match', { isPaused: true }))
}

/** Leaves one try that is marked, and one that is only dealt. */
async function doExercise(host, pupil) {
  const { exercise } = await must(host.exercises.set({ kind: 'order', search: 'bfs' }))
  const { work } = await must(pupil.exercises.start(exercise))
  const { maze, visits } = work.sheet
  const cells = [...maze.replaceAll('\n', '')].flatMap((letter, cell) => ('#S'.includes(letter) ? [] : [cell]))
  const handedIn = await must(pupil.exercises.handIn(work, cells.slice(0, visits)))
  await must(pupil.exercises.start(exercise, handedIn.work))
}

/** Holds a match, a lesson, marks and terrain. Its notes have all that this release shows of them. */
export async function fillClassRoom({ id, links }, { asCheckpoint }) {
  const host = await joinRoom(links.host, { name: 'Ms Heron' })
  const guest = await joinRoom(links.play, { name: 'Badger' })
  await must(host.send('set-settings', { names: 'filtered', noReactions: true }))
  await must(host.send('set-race', { terrain: true, shape: 'heart' }))
  await playHalfAMatch(host, guest)
  await doExercise(host, guest)
  const lesson = await must(host.send('save-lesson', LESSON))
  await must(host.send('show-slide', { lesson: lesson.id }))
  if (asCheckpoint) await forceCheckpoint(host)

  await must(host.import(parseText('S2#\n##.\n9.G')))
  await must(host.send('set-open-field', { open: true }))
  await must(host.edit({ tool: 'clear', cells: [{ x: 1, y: 1 }] }))
  await must(host.edit({ tool: 'terrain', cost: 4, cells: [{ x: 1, y: 1 }] }))
  await must(host.send('set-title', { title: TITLE }))
  await must(host.send('save-version', { name: 'Muddy' }))

  const tokens = { host: host.token, pupil: guest.token }
  return { host, guest, notes: { id, keys: host.invitation.keys, tokens, shown: await readClassRoom(host, guest) } }
}
