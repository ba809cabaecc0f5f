/** False on an iPhone, on an iPad before 16.4, and in a frame that forbids it. */
export function canFillScreen(): boolean {
  // newer-browsers: where it is undefined, the control is not offered.
  return Boolean(document.fullscreenEnabled)
}

export function toggleFullScreen(): void {
  // newer-browsers: it is offered only if `canFillScreen`.
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
}

export function leaveFullScreen(): void {
  // newer-browsers: where it is undefined, there is no full screen to leave.
  if (document.fullscreenElement) void document.exitFullscreen()
}
