// A message past the server's limit is dropped, and the connection with it, without a word to the kernel.
// So a file's size is checked here, before the upload button sends it.
window.prevlibUploads ??= (() => {
  const guard = (input, notice) => {
    const check = (event) => {
      const [file] = input.files;
      const tooLarge = file?.size > Number(notice.dataset.limit);
      notice.textContent = tooLarge ? `“${file.name}” (${(file.size / 1e6).toFixed(1)} MB) ${notice.dataset.advice}` : "";
      if (tooLarge) event.stopImmediatePropagation();
    };
    input.addEventListener("change", check, { capture: true, once: true });
  };
  // The button's file input is not in the page. It can be reached only at the moment when it is clicked.
  document.addEventListener("click", ({ target }) => {
    const notice = target.closest?.(".widget-upload")?.closest(".pv-upload")?.querySelector(".pv-too-large");
    if (!notice) return;
    HTMLInputElement.prototype.click = function () {
      delete HTMLInputElement.prototype.click;
      guard(this, notice);
      this.click();
    };
  }, true);
  return true;
})();
