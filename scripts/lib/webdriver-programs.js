import which from 'which'

/** What `npm run test:browsers` starts: the setting that may hold each program's path, and where to get it. */
const PROGRAMS = {
  firefox: { setting: 'FIREFOX_PATH', source: "Debian's firefox-esr" },
  geckodriver: { setting: 'GECKODRIVER_PATH', source: "conda-forge's geckodriver, or Mozilla's" },
  WebKitWebDriver: { setting: 'WEBKIT_DRIVER_PATH', source: "Debian's webkit2gtk-driver" },
  Xvfb: { setting: 'XVFB_PATH', source: "Debian's xvfb" },
}

/**
 * The program in its setting, or else on PATH.
 * @param {keyof typeof PROGRAMS} name
 */
export function findProgram(name) {
  const { setting, source } = PROGRAMS[name]
  const wanted = process.env[setting] || name
  const path = which.sync(wanted, { nothrow: true })
  if (!path) throw new Error(`${wanted} was not found. Install ${source}, or set ${setting} to its full path.`)
  return path
}
