// Clocks that run in the page, so that the test driver's own delays are not counted.
const PICTURES = ".pv-canvas, .widget-output";

window.clocks = {
  // Resolves, for the next key press, to the milliseconds until the changed picture has been painted.
  untilRedrawn(panel) {
    return new Promise((resolve, reject) => {
      let pressed;
      setTimeout(() => reject(new Error(`A key did not redraw: ${panel.innerText.slice(0, 80)}`)), 30000);
      addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true, once: true });
      const watcher = new MutationObserver(async (changes) => {
        const drawn = changes.some((change) => change.addedNodes.length && change.target.closest(PICTURES));
        const image = panel.querySelector(".widget-output img");
        if (!pressed || !drawn || (panel.matches(".interact") && !image)) return;
        watcher.disconnect();
        await image?.decode();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
      });
      watcher.observe(panel, { childList: true, subtree: true });
    });
  },

  // Watches every frame of a drag. Call the result afterwards for what it saw.
  watchDrag(panel) {
    const picture = panel.querySelector(".pv-stage .pv-canvas");
    const heights = new Set();
    let [blank, redraws, drawn, moved, watching] = [0, 0, 0, 0, true];
    const watcher = new MutationObserver(() => ([redraws, drawn] = [redraws + 1, performance.now()]));
    watcher.observe(picture, { childList: true, subtree: true });
    addEventListener("mousemove", (event) => (moved = event.timeStamp), true);
    (function frame() {
      if (panel.querySelector(".noUi-active")) heights.add(panel.offsetHeight);
      blank += !picture.querySelector(".pv-blocks");
      if (watching) requestAnimationFrame(frame);
    })();
    return () => {
      watching = false;
      return { redraws, blank, lag: Math.max(0, drawn - moved), jump: Math.max(...heights) - Math.min(...heights) };
    };
  },
};
