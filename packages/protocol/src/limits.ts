/** Every limit on what a client may ask for. Each sits above what a class of 100 needs. */
export const LIMITS = {
  /** Hosts, players and bots in a room at once. */
  players: 128,
  /** Everyone that a room remembers, spectators too. A newcomer replaces someone who has left. */
  seats: 300,
  bots: 20,
  /** Tabs and devices on one seat. */
  connectionsPerSeat: 8,
  messageBytes: 1_000_000,
  /** Waiting to go out to one connection, before it is cut off for reading too slowly. */
  unsentBytes: 8_000_000,
  strokeCells: 10_000,
  /** Cells in a rectangle that is filled or re-carved. */
  areaCells: 256 * 256,
  nameLength: 24,
  titleLength: 80,
  /** For each connection. Twice as many may come in a burst. */
  commandsPerSecond: 100,
  /** Moves, pointers, reactions and clock checks, for each connection. Twice as many may come in a burst. */
  signalsPerSecond: 150,
  /** Messages over those rates, before the connection is cut off. */
  refusalsBeforeCutOff: 1000,
  /** From one seat, and in a whole room. Twice as many may come in a burst. */
  reactionsPerSecond: 2,
  roomReactionsPerSecond: 10,
  /** In the memory of one server. An empty room is unloaded to make space. */
  roomsHeld: 5000,
  /** Megabytes of mazes, undo steps and runs in one room's memory. Old undo steps are dropped to keep within it. */
  roomMemoryMb: 64,
  /** The same for all the rooms of one server. */
  serverMemoryMb: 1000,
  /** In the store, unless the operator sets another number. */
  roomsStored: 100_000,
  /** Megabytes of all stored rooms. Big mazes are refused before it is reached, and then new rooms. */
  diskMb: 10_000,
  /** Megabytes that one address may add to them. Big mazes may take half. */
  diskMbPerAddressPerDay: 150,
  roomsPerAddressPerHour: 1000,
  copiesPerSeatPerHour: 40,
  wrongCodesPerAddressPerMinute: 150,
  /** Days for which a room may be empty before its code lapses. */
  codeDays: 30,
  /** Jobs on big mazes that wait for a worker, for the whole server. */
  jobsWaiting: 32,
  /** Unanswered commands that a client may have sent. A room keeps as many answers for each client. */
  commandsInFlight: 8,
  /** A seat's moves that came early and wait for their time. */
  movesWaiting: 50,
  /** The same, once terrain has held the seat up. A client that sees terrain as floor runs further ahead with each step. */
  movesWaitingWhenSlowed: 1000,
  /** Named in a handshake. */
  features: 500,
  undoSteps: 100,
  namedVersions: 20,
  /** Automatic versions of mazes that someone drew or imported. */
  drawnVersions: 30,
  /** Automatic versions of untouched mazes. They are kept apart, so that no run of Randomize pushes out drawn ones. */
  generatedVersions: 10,
  /** Versions that hold strokes which came too late: of all the seats, and of one. */
  unsentVersions: 60,
  unsentVersionsPerSeat: 3,
  /** Rounds whose results a room keeps. */
  roundsKept: 50,
  /** Revealed questions whose guesses a room keeps. */
  questionsKept: 100,
  /** In one room, open or closed. */
  exercises: 50,
  /** People whose work one exercise keeps. */
  pupilsPerExercise: 400,
  /** In one answer to an exercise. */
  answerCells: 50,
  /** After this many tries at one exercise, a pupil waits so long for each new maze. */
  quickTries: 10,
  secondsBetweenTries: 3,
  /** Runs of people's own programs that a room lists: in all, of one author, and in megabytes. */
  submissions: 200,
  submissionsPerAuthor: 5,
  submissionsMb: 24,
  /** Such runs from one sender, from one computer under any names, and into one room. */
  submissionsPerMinute: 20,
  computerSubmissionsPerMinute: 200,
  roomSubmissionsPerMinute: 300,
} as const
