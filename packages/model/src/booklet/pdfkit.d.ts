// What PDFKit has gained since its published types were written.

declare module 'pdfkit/output' {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>
}

declare namespace PDFKit.Mixins {
  interface PDFFont {
    font(font: import('fontkit').Font): this
  }
}
