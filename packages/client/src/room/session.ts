import type { Refusal } from '@mazemates/protocol/answer'
import { systemClock } from '@mazemates/protocol/clock'
import type { CommandAnswer, CommandInput, CommandName } from '@mazemates/protocol/commands'
import { liveMatch } from '@mazemates/protocol/match/state'
import { QUERIES } from '@mazemates/protocol/messages'
import { ROLES, type Seat, type Tab } from '@mazemates/protocol/people/seat'
import type { Power } from '@mazemates/protocol/powers'
import { liveRound } from '@mazemates/protocol/race/state'
import { UnsentWork } from '@mazemates/sdk/building/unsent-work'
import type { Room } from '@mazemates/sdk/room'
import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { createContext } from 'preact'
import { useContext, useMemo } from 'preact/hooks'
import { keepAcrossVisits } from '../building/unsent/across-visits.ts'
import { tellOfUnsent } from '../building/unsent/news.ts'
import { isCutOff, partIsLate } from '../ui/lazy.tsx'
import { waitsForHost } from './absent-host.ts'
import { say, sayForNow, sayUntilReconnected } from './message.ts'

export type ConnectionState = 'saved' | 'saving' | 'held' | 'reconnecting' | 'offline'

const COMMAND_WAITS = 'That will be done when the connection is back.'
const PART_IS_LATE = 'That has not loaded yet. It opens when the connection is back.'

/**
 * The SDK's room as signals, brought up to date once a frame. A component that reads one renders again only when that
 * part changes, so moves and strokes leave the panels alone.
 */
export class Session {
  /** Every signal made by `select` reads the room again when this number grows. */
  private readonly frame = signal(0)
  private frameIsRequested = false

  /** Strokes, rectangles and imports go through this, so that none is lost. */
  readonly work: UnsentWork

  readonly me = this.select((room) => room.me)
  readonly seats = this.select((room) => room.state.seats)
  readonly title = this.select((room) => room.state.title)
  readonly settings = this.select((room) => room.state.settings)
  readonly built = this.select((room) => room.state.built)
  readonly race = this.select((room) => room.state.race)
  readonly match = this.select((room) => room.state.match)
  readonly watch = this.select((room) => room.state.watch)
  readonly exercises = this.select((room) => room.state.exercises)
  readonly phase = this.select((room) => room.phase)
  readonly puzzle = this.select((room) => room.puzzle)
  readonly invitation = this.select((room) => room.invitation)
  readonly release = this.select((room) => room.release)
  readonly isConnected = this.select((room) => room.status === 'connected')
  readonly isLeaderless = this.select((room) => waitsForHost(room.state))
  readonly connectionState = this.select((room) => connectionStateOf(room, this.work))
  /** The tab in which a race, a match or a playback is going on. */
  readonly liveTab = this.select(({ state }): Tab | null =>
    liveRound(state) || liveMatch(state)?.isPaused === false
      ? 'race'
      : (state.watch.playback || state.slide) && 'watch',
  )

  /** The seats that have not left, without fillers, in order: yours, then hosts, players and spectators. */
  readonly people = computed(() => {
    const order = ({ id, role }: Seat): number => (id === this.me.value.id ? -1 : ROLES.indexOf(role))
    return this.seats.value
      .filter(({ presence, isFiller }) => presence !== 'gone' && !isFiller)
      .sort((a, b) => order(a) - order(b))
  })

  readonly tab = signal<Tab>('build')
  /** The exercise that is shown in the place of the Watch tab, if any. */
  readonly exercise = signal<number | null>(null)

  constructor(readonly room: Room) {
    for (const name of ['change', 'cells', 'explorers'] as const) room.on(name, this.requestFrame)
    addEventListener('online', this.requestFrame)
    addEventListener('offline', this.requestFrame)

    this.work = new UnsentWork(room, systemClock)
    this.work.emitter.on('change', this.requestFrame)
    tellOfUnsent(this.work)
    keepAcrossVisits(room, this.work)

    room.on('change', () => {
      isCutOff.value = room.status === 'reconnecting'
    })
    effect(() => (partIsLate.value ? sayForNow(PART_IS_LATE, 'warning') : undefined))
  }

  /** A signal of anything that can be read from the room. It notifies readers only when the value changes. */
  select<Value>(read: (room: Room) => Value): ReadonlySignal<Value> {
    return computed(() => {
      this.frame.value
      return read(this.room)
    })
  }

  /** Why the server would refuse you this power now, or null. A component that asks renders again when that changes. */
  readonly whyNot = (power: Power): Refusal | null => this.refusals[power].value

  /** Sends a command, and says why if it is refused. */
  readonly run = async <Name extends CommandName>(
    name: Name,
    input: CommandInput<Name>,
  ): Promise<CommandAnswer<Name>> => {
    if (this.room.status === 'reconnecting' && !QUERIES.has(name)) sayUntilReconnected(this.room, COMMAND_WAITS)
    const answer = await this.room.send(name, input)
    this.frame.value++
    if (!answer.ok) say(answer.message, 'error')
    return answer
  }

  readonly showTab = (tab: Tab): void => {
    batch(() => {
      this.frame.value++
      this.tab.value = tab
      this.exercise.value = null
    })
  }

  readonly showExercise = (id: number): void => {
    batch(() => {
      this.showTab('watch')
      this.exercise.value = id
      // What the message line says is about the screen before.
      say('')
    })
  }

  private readonly refusals: Record<Power, ReadonlySignal<Refusal | null>> = {
    watch: this.selectRefusal('watch'),
    play: this.selectRefusal('play'),
    lead: this.selectRefusal('lead'),
    edit: this.selectRefusal('edit'),
    run: this.selectRefusal('run'),
    host: this.selectRefusal('host'),
  }

  private selectRefusal(power: Power): ReadonlySignal<Refusal | null> {
    const reason = this.select((room) => room.whyNot(power)?.message)
    return computed(() => (reason.value ? this.room.whyNot(power) : null))
  }

  private readonly requestFrame = (): void => {
    if (this.frameIsRequested) return
    this.frameIsRequested = true
    requestAnimationFrame(() => {
      this.frameIsRequested = false
      this.frame.value++
    })
  }
}

function connectionStateOf({ status, pending, state }: Room, work: UnsentWork): ConnectionState {
  if (status !== 'connected') return navigator.onLine ? 'reconnecting' : 'offline'
  if (!work.isEmpty && liveRound(state)) return 'held'
  return pending > 0 || !work.isEmpty ? 'saving' : 'saved'
}

export const SessionContext = createContext<Session | null>(null)

export function useSession(): Session {
  return useContext(SessionContext) as Session
}

/** `Session.select` for one component. `inputs` are whatever else `read` depends on. */
export function useRoomValue<Value>(read: (room: Room) => Value, inputs: readonly unknown[] = []): Value {
  const session = useSession()
  return useMemo(() => session.select(read), [session, ...inputs]).value
}
