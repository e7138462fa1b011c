// Chromium ignores "break-before: right", and cannot number each paper's pages apart. So the pages are counted here.
// Each gets its student's name and its number, and a paper that ends on the front of a leaf gets a blank back.
// With that line, this height fits between the margins of both A4 and Letter.
const PAGE = (235 * 96) / 25.4;
const KEPT_WITH_NEXT = "h2, h2 + p, .pv-lead, .pv-above";
const height = (element) => element.getBoundingClientRect().height;

const plans = [...document.querySelectorAll(".pv-printed")].map((paper) => {
  const blocks = [...paper.children].flatMap((each) => (height(each) > PAGE * 0.6 ? [...each.children] : [each]));
  const starts = [];
  let [top, lead] = [paper.getBoundingClientRect().top, null];
  for (const block of blocks) {
    lead ??= block;
    if (block.getBoundingClientRect().bottom - top > PAGE) {
      starts.push(lead);
      top = lead.getBoundingClientRect().top;
    }
    if (!block.matches(KEPT_WITH_NEXT)) lead = null;
  }
  return { paper, starts };
});
for (const { paper, starts } of plans) {
  const pages = starts.length + 1;
  [paper.firstElementChild, ...starts].forEach((block, at) => {
    const head = document.createElement("p");
    head.className = "pv-running";
    head.textContent = `${paper.dataset.student || "Name: ____________________"} · page ${at + 1} of ${pages}`;
    if (at) head.style.breakBefore = "page";
    block.before(head);
  });
  if (pages % 2 && plans.length > 1) paper.insertAdjacentHTML("beforeend", '<p class="pv-back">This side is blank.</p>');
}
