// What the check lets pass wherever it stands. Anything else needs a `newer-browsers:` comment at the spot.
// A line covers the feature and all its parts.

/** An older browser passes over these, and nothing is lost but polish. */
export const HARMLESS = [
  // A phone or tablet has no pointer, and does not ask before it leaves a page.
  'css.properties.cursor',
  'css.properties.resize',
  'api.Element.wheel_event',
  'api.Window.beforeunload_event',
  // Only a touch screen needs these.
  'api.Element.touchstart_event',
  'api.Element.touchmove_event',
  'api.Element.touchend_event',
  'api.Touch',
  'api.TouchEvent',
  'css.properties.-webkit-tap-highlight-color',
  'css.properties.-webkit-touch-callout',
  'css.properties.text-size-adjust',
  'html.global_attributes.autocapitalize',
  // The person taps the field, or scrolls back.
  'html.global_attributes.autofocus',
  'api.HTMLElement.focus.options_preventScroll_parameter',
  // The browser's own scroll bars, bounce, line breaks, selection and page margins stay.
  'css.properties.scrollbar-color',
  'css.properties.scrollbar-width',
  'css.properties.overscroll-behavior',
  'css.properties.text-wrap',
  'css.properties.user-select.all',
  'css.at-rules.page',
  // Safari has no forced colours to adjust to.
  'css.at-rules.media.forced-colors',
  'css.properties.forced-color-adjust',
  // Safari 15.4 has these in a grid. In a flex box it leaves the lines at the start.
  ...['align-content', 'place-content', 'place-items'].flatMap((name) => [
    `css.properties.${name}.start`,
    `css.properties.${name}.end`,
  ]),
]

/** The build rewrites these in the page's style sheets. */
export const LOWERED = [
  'css.selectors.nesting',
  'css.at-rules.media.range_syntax',
  'css.types.length.viewport_percentage_units_dynamic',
  'css.types.length.viewport_percentage_units_small',
]

/** `client/src/styles/has-selector.ts` supplies this to the page's style sheets. */
export const SUPPLIED = ['css.selectors.has']

/**
 * What a bundled library names and does no harm with, by package. Each line comes from reading the library's code.
 * @type {Record<string, string[]>}
 */
export const IN_LIBRARIES = {
  // Without it they use a key called "undefined", which serves as well.
  '@preact/signals': ['javascript.builtins.Symbol.dispose'],
  '@preact/signals-core': ['javascript.builtins.Symbol.dispose'],
  // The SDK does not ask for this transport.
  'engine.io-client': ['api.WebTransport', 'api.WebTransportBidirectionalStream'],
  // They test for these first.
  '@xmldom/xmldom': ['javascript.builtins.Error.captureStackTrace'],
  fflate: ['javascript.builtins.Error.captureStackTrace'],
  pdfkit: ['javascript.builtins.Uint8Array.fromHex', 'javascript.builtins.Uint8Array.toHex'],
  preact: ['api.Document.moveBefore'],
  zod: ['javascript.builtins.Error.captureStackTrace', 'javascript.builtins.Error.stackTraceLimit'],
  'pixi.js': [
    // It tests for these first.
    'api.OffscreenCanvas',
    'api.TouchList',
    'api.VideoFrame',
    // The board has no video, no WebGPU, no shapes of Pixi's and none of its events.
    'api.HTMLVideoElement',
    'api.GPU',
    'api.CanvasRenderingContext2D.roundRect',
    'api.Element.contextmenu_event',
    // Methods of its own, which share a name with the browser's.
    'api.AudioData.copyTo',
    'api.HTMLGeolocationElement.isValid',
    'javascript.builtins.ArrayBuffer.resize',
    'javascript.builtins.Iterator.toArray',
    'javascript.builtins.Uint8Array.toHex',
  ],
  // Methods of their own, too.
  colord: ['javascript.builtins.Uint8Array.toHex'],
  'fast-png': ['javascript.builtins.Iterator.toArray'],
  fontkit: ['javascript.builtins.Iterator.toArray'],
  restructure: ['api.GPUQueue.writeBuffer'],
}

/**
 * @param {string[]} features
 * @param {string} feature
 */
export function covers(features, feature) {
  return features.some((listed) => `${feature}.`.startsWith(`${listed}.`))
}
