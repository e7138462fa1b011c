// Chromium ignores "break-before: right". So the pages are counted here, and a paper that ends on the front of a
// leaf gets a blank back. This height fits between the margins of both A4 and Letter.
const PAGE = (243 * 96) / 25.4;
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
  for (const block of starts) block.style.breakBefore = "page";
  if (starts.length % 2 === 0) paper.insertAdjacentHTML("beforeend", '<p class="pv-back">This side is blank.</p>');
}
