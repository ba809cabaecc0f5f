/** What a teacher and a pupil can see of a stored room. The release that stored it and every later one must agree on it. */
export async function readClassRoom(host, pupil) {
  const { title, settings, race, match, slide, seats } = host.state
  const [{ id: exercise }] = host.exercises.all
  return {
    title,
    settings,
    slide,
    seats: seats.map(({ id, name, color, animal, role }) => ({ id, name, color, animal, role })),
    raceSetup: race.setup,
    match: { setup: match.setup, latest: match.latest },
    results: await host.send('get-results-csv', {}),
    lessons: await host.send('get-lessons', {}),
    exercises: host.exercises.all,
    marks: await host.send('get-marks-csv', {}),
    attempt: await host.send('get-attempt', { exercise, seat: pupil.me.id }),
    work: await pupil.send('get-work', {}),
  }
}
