// In plain, old JavaScript with no imports: `npm start` runs this before anything is installed, on whatever Node it finds.

/**
 * Whether `version` is in `range`, which has parts like `^20.19.0` and `>=24.0.0` with `||` between them.
 * @param {string} range
 * @param {string} version
 */
export function admits(range, version) {
  const [major, minor] = version.split('.').map(Number)
  return partsOf(range).some((part) => (major === part.major ? minor >= part.minor : major > part.major && part.isOpen))
}

/** @param {string} range */
function partsOf(range) {
  return range.split(' || ').map((part) => {
    const [major, minor] = part.replace(/^\D+/, '').split('.').map(Number)
    return { major, minor, isOpen: part.startsWith('>=') }
  })
}

/**
 * Ends the process with a sentence, unless this Node is in `range`.
 * @param {string} range
 */
export function requireNode(range) {
  if (admits(range, process.versions.node)) return
  const names = partsOf(range).map(({ major, minor, isOpen }) =>
    isOpen ? `${major} and later` : `${major} (from ${major}.${minor})`,
  )
  console.error(
    `Mazemates runs on Node ${names.join(', ')}, but this is Node ${process.versions.node}. Install the LTS release from https://nodejs.org.`,
  )
  process.exit(1)
}

/**
 * No release of better-sqlite3 installs without a compiler on every Node that we support. 12.9.0 does up to Node 25. It
 * is an optional package, so npm leaves it out on a later Node, whose own SQLite we use.
 * @param {string} version
 */
export function usesOwnSqlite(version = process.versions.node) {
  return Number.parseInt(version, 10) >= 26
}
