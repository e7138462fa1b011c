// What a reader cannot read within `scope`, as pairs of a fault and the text that has it.
(scope) => {
  const SMALLEST = 13;
  const faults = [];
  const note = (fault, text) => faults.push([fault, text.trim().replace(/\s+/g, " ").slice(0, 70)]);
  const boxesOf = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].filter(({ width }) => width);
  };
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("mjx-assistive-mml");
  const isOutside = (box, edge) => box.left < edge.left - 1 || box.right > edge.right + 1;

  function checkText(node) {
    const element = node.parentElement;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM ? Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b) : 1);
    // Text with no size, or clipped to nothing, is there for a screen reader.
    if (!size || getComputedStyle(element).clipPath !== "none") return;
    if (size < SMALLEST - 0.05) note("too small", node.data);
    // A wide table or printout may scroll sideways, if the keyboard can reach it.
    for (let around = element; around; around = around.parentElement) {
      const { overflowX, display } = getComputedStyle(around);
      if (overflowX === "auto" && around.tabIndex === 0 && around.closest(".pv-picture")) return;
      const isEdge = (overflowX !== "visible" && display !== "inline") || around.matches("svg, td, th, .pv-panel, .pv-alone");
      if (isEdge && boxesOf(node).some((box) => isOutside(box, around.getBoundingClientRect()))) return note("clipped", node.data);
    }
    if (boxesOf(node).some((box) => isOutside(box, { left: 0, right: innerWidth }))) note("clipped", node.data);
  }

  for (const root of document.querySelectorAll(scope)) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (texts.currentNode.data.trim() && isShown(texts.currentNode.parentElement)) checkText(texts.currentNode);
    const shown = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
    for (const printout of shown("pre")) {
      const lines = new Set(boxesOf(printout).map(({ bottom }) => Math.round(bottom))).size;
      if (lines > printout.textContent.trimEnd().split("\n").length) note("wrapped", printout.textContent);
    }
    for (const image of shown("img.pv-drawing")) if (image.width < image.naturalWidth) note("too small", image.alt);
    for (const control of shown("input, select, textarea, button, img")) {
      if (isOutside(control.getBoundingClientRect(), { left: 0, right: innerWidth })) note("clipped", control.outerHTML);
    }
    for (const slider of shown(".noUi-base")) if (slider.offsetWidth < 280) note("short slider", slider.closest(".widget-slider").textContent);
  }
  return faults;
};
