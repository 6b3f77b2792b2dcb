// What a print's HTML needs before it can be laid out, on the screen or on paper.

/**
 * The content policy refuses a style in HTML, and allows one that a script sets.
 * @param {ParentNode} content
 */
export function applyStyles(content) {
  for (const styled of content.querySelectorAll("[data-style]")) {
    if (styled instanceof HTMLElement) styled.style.cssText = styled.dataset.style ?? "";
  }
}

/** A page ends where its text does, so the fonts must be there before it is measured. */
export function fontsLoaded() {
  return Promise.allSettled([...document.fonts].map((face) => face.load()));
}
