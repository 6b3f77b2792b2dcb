// Speaks if the page's own script does not arrive. So it is no module, and imports nothing.
{
  const arrivedAt = location.href; // the page takes a link out of the address

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {ErrorEvent} event */
  const isFailedScript = ({ target, error }) => {
    if (target instanceof HTMLScriptElement) return !("optional" in target.dataset);
    return error instanceof SyntaxError && document.readyState !== "complete"; // one cut short
  };

  /** @param {ErrorEvent} event */
  const offerToReload = (event) => {
    if (!isFailedScript(event)) return;
    element("loading").hidden = true;
    element("download-later").hidden = true;
    element("download-again").addEventListener("click", () => {
      history.replaceState(history.state, "", arrivedAt);
      location.reload();
    });
    /** @type {HTMLDialogElement} */ (element("failed-download")).showModal();
  };
  addEventListener("error", offerToReload, { capture: true });
}
