(self.rspackChunkprevlib=self.rspackChunkprevlib||[]).push([[1],{14(e,p,t){var i={"./audit/audit.css":"15","./common/base.css":"25","./common/panel.css":"27","./formulas/summary.css":"29","./papers/class.css":"31","./questions/questions.css":"33","./study/study.css":"35"};function a(e){return t(n(e))}function n(e){if(!t.o(i,e)){var p=Error("Cannot find module '"+e+"'");throw p.code="MODULE_NOT_FOUND",p}return i[e]}a.keys=()=>Object.keys(i),a.resolve=n,e.exports=a,a.id=14},22(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`.pv-audit { max-width: 730px; }
.pv-picture.pv-picture .pv-audit h2 { margin: 1.1em 0 0.3em; font-size: 16px; font-weight: 600; line-height: 1.3; color: inherit; }
.pv-audit .pv-blocks { align-items: flex-start; margin: 10px 0 0; }
.pv-audit .pv-blocks > div { max-width: 100%; }
.pv-picture.pv-picture .pv-audit ul.pv-findings { margin: 0.6em 0; padding: 0; list-style: none; }
.pv-findings li { margin: 4px 0; padding: 4px 10px; border-left: 3px solid #e69f00; background: #fdf7e8; }
.pv-picture.pv-picture .pv-audit ul.pv-opening { box-sizing: border-box; margin: 4px 0; padding: 8px 14px; list-style: none; font-size: 15px; border-left: 3px solid #0072b2; background: #eef6fb; }
.pv-opening li + li { margin-top: 3px; }
.pv-measures, .pv-figures { overflow-x: auto; }
.pv-picture.pv-picture .pv-figures table { line-height: 1.3; }
.pv-picture.pv-picture .pv-figures th[scope="col"] + th { text-align: right; vertical-align: bottom; }
.pv-picture.pv-picture .pv-figures th[scope="col"] { vertical-align: bottom; }
.pv-figures th[scope="row"] { font-weight: normal; white-space: pre-wrap; }
.pv-audit .pv-with-chart { align-items: center; column-gap: 20px; }
.pv-figures td small { display: block; }
.pv-picture.pv-picture .pv-measures table { width: 100%; line-height: 1.3; }
.pv-measures th[scope="row"], .pv-measures th.pv-quiet { font-weight: normal; }
.pv-measures th.pv-number { width: 7em; }
.pv-measures th.pv-number.pv-quiet { width: 9.5em; }
.pv-measures th small { display: block; }
@media (width < 600px) { .pv-measures th small { display: none; } }
.pv-picture.pv-picture .pv-audit ul.pv-doubtful { border-color: #c84f00; background: #fdf1ea; }
/* Paper cannot scroll, so the report shrinks a little, a wide table wraps, and a long one repeats its headings. */
@media print {
  .pv-page .pv-audit { max-width: none; zoom: 0.88; }
  .pv-measures, .pv-figures { overflow: visible; }
  .pv-picture.pv-picture .pv-figures :is(td, th) { padding-inline: 6px; }
  .pv-picture.pv-picture .pv-figures td small { white-space: normal; }
  .pv-figures th[scope="row"], .pv-figures th:first-child { min-width: 6em; overflow-wrap: anywhere; }
  .pv-page .pv-audit .pv-list { break-inside: auto; }
  .pv-audit tr, .pv-findings li { break-inside: avoid; }
}

.pv-panel .pv-asked { outline: 2px solid #c84f00; outline-offset: 3px; border-radius: 1px; }
.pv-panel .pv-source { grid-column: 1 / -1; }
.pv-panel .pv-source :is(.widget-dropdown, .widget-text) { width: auto; margin: 2px 0; }
.pv-panel .pv-source .pv-row .widget-text { flex: 1 1 330px; }
.pv-panel .pv-source .pv-row > .pv-canvas { flex: 1 1 300px; }
.pv-panel .pv-source .widget-dropdown select { min-width: 0; }
.pv-too-large:not(:empty) { padding: 10px 14px; border-left: 3px solid #c84f00; background: #fdf1ea; }
.pv-panel.pv-auditor .pv-controls .widget-label { width: 128px; }
.pv-panel .pv-source .pv-choice { flex-flow: row wrap; align-items: baseline; }
.pv-panel .pv-source .pv-controls .pv-choice { grid-column: auto; }
.pv-panel .pv-source .pv-controls .pv-choice .widget-label { display: none; }
.pv-auditor .pv-switch { grid-column: 1 / -1; }
/* A message may be taller than the short request that it covers. */
.pv-panel.pv-auditor .pv-stage { display: grid; }
.pv-auditor .pv-stage > .pv-canvas { grid-area: 1 / 1; position: static; align-self: start; }
.pv-auditor .pv-stage .pv-picture > div > .pv-blocks > div { width: 100%; }
div.pv-picture .pv-at-once a.pv-save:any-link { padding: 0 6px; color: #005a9e; background: none; text-decoration: underline; }
/* Room is kept for a line more or less, so that the pictures hold still under a slider. */
.pv-auditor .pv-opening { min-height: 7.5em; }
`,""]),t.d(p,{},{A:o})},26(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`/* A picture is dark ink on white everywhere. A dark theme inverts it and keeps its hues. */
.pv-picture { color: #1f2933; background: #fff; font: 14px/1.45 Arial, Helvetica, sans-serif; overflow-wrap: break-word; }
[data-jp-theme-light="false"] .pv-picture { filter: invert(0.933) hue-rotate(180deg); }
div.pv-picture p { margin: 0.5em 0; max-width: 50em; line-height: inherit; text-align: left; }
div.pv-picture pre { margin: 0.5em 0; padding: 0.6em 1em; color: inherit; background: #f3f5f7; overflow-x: auto; }
div.pv-picture a:any-link { color: #005a9e; text-decoration: underline; }
.pv-picture small { font-size: 11.5px; }
.pv-picture .pv-quiet { color: #52606d; }
.pv-alone { padding: 8px 4px; }
.pv-blocks { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 28px; }
.pv-picture .pv-drawing { display: block; max-width: 100%; height: auto; margin: 0; }
div.pv-picture p.pv-sentence { padding-left: 10px; border-left: 3px solid #0072b2; margin: 10px 0 0; }

/* The doubled class outweighs JupyterLab's own table rules. */
.pv-picture.pv-picture table { margin: 0; border-collapse: collapse; table-layout: auto; color: inherit; font-size: 13px; }
.pv-picture.pv-picture tbody tr { background: none; }
.pv-picture.pv-picture :is(td, th) { padding: 4px 8px; text-align: left; vertical-align: middle; }
.pv-picture caption { padding: 0 0 2px; text-align: left; font-size: 12px; }
.pv-picture.pv-picture .pv-list :is(td, th) { border-bottom: 1px solid #e1e5ea; }
.pv-picture.pv-picture .pv-number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }

.pv-picture.pv-picture .pv-counts { width: 340px; max-width: 100%; border-collapse: separate; border-spacing: 2px; table-layout: fixed; }
.pv-picture.pv-picture .pv-counts :is(td, th) { padding: 2px 5px; text-align: right; font-variant-numeric: tabular-nums; overflow-wrap: normal; white-space: normal; }
.pv-picture.pv-picture .pv-counts th { font-size: 11.5px; font-weight: normal; line-height: 1.2; color: #52606d; }
.pv-counts tr:first-child td { width: 48px; }
.pv-counts tr:first-child th:last-child { width: 72px; }
.pv-cell { height: 38px; line-height: 1.2; font-weight: bold; }
.pv-cell small { display: block; text-align: left; font-weight: normal; }
.pv-counts + .pv-drawing { padding-top: 8px; }
.pv-cell.pv-out { font-weight: normal; border-left: 4px solid #fff; outline: 1px dashed #cbd2d9; outline-offset: -1px; }
.pv-cell.pv-counted { outline: 2px solid #1f2933; outline-offset: -1px; }

.pv-fraction { display: flex; flex-direction: column; align-items: center; justify-content: center; width: 340px; max-width: 100%; height: 150px; text-align: center; line-height: 1.9; }
.pv-fraction b { font-size: 18px; }
.pv-fraction span { padding: 2px 4px; border-radius: 3px; }
.pv-top { min-width: 60%; }

.pv-page { margin: 0; background: #fff; }
.pv-page main { max-width: 760px; margin: 0 auto; padding: 24px 16px; }
.pv-page h1 { font-size: 24px; margin: 0 0 0.4em; }
.pv-page h2 { font-size: 17px; margin: 1.2em 0 0.4em; break-after: avoid; }
.pv-page :is(table, svg) { break-inside: avoid; }
@media print { .pv-page main { padding: 0; print-color-adjust: exact; } }
@page { margin: 15mm; }

.pv-correct b, .pv-carried b { color: #006b4e; }
.pv-imprecise b, .pv-unreadable b { color: #805500; }
.pv-incorrect b { color: #a83a00; }
.pv-unanswered b { color: #52606d; font-weight: normal; }

.pv-picture math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", math, serif; font-size: 16px; }
.pv-picture mfrac > mrow { padding-block: 2px; }
.pv-blocks > div:has(> .pv-step, > .pv-paragraph) { flex: 1 1 100%; min-width: 0; }
.pv-step > p { height: 2.9em; }
.pv-formula { display: flex; align-items: center; height: 76px; padding: 0 10px; overflow: auto hidden; }
.pv-formula > * { flex: none; }
.pv-formula + .pv-formula { background: #f3f5f7; }
.pv-formula + .pv-formula math { font-size: 14px; }
div.pv-picture p.pv-paragraph { box-sizing: border-box; max-width: none; margin: 0; padding: 10px 14px; background: #f3f5f7; font: 15px/1.5 Georgia, "Times New Roman", serif; user-select: all; }
`,""]),t.d(p,{},{A:o})},28(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`/* A live panel hides its still. A saved one, whose widget is gone, shows the still and not an error. */
.jp-OutputArea-child:has(+ .jp-OutputArea-child .pv-panel):has(.pv-still) { display: none; }
.jp-OutputArea-child:has(.pv-still) + .jp-OutputArea-child:not(:has(.pv-panel)) { display: none; }
.pv-still, .pv-panel.pv-panel { box-sizing: border-box; max-width: 760px; margin: 4px 0; padding: 10px 14px; border: 1px solid var(--jp-border-color2, #ddd); border-radius: 6px; }
.jp-RenderedHTMLCommon p.pv-asleep { margin: 0 0 8px; font: 13px system-ui, sans-serif; }

/* A restart marks the widgets as disconnected. After a shutdown or a lost server, the extension marks the panel. */
.pv-panel.pv-panel.jupyter-widgets-disconnected, .pv-panel.pv-panel.pv-stopped {
  &::before { content: "The kernel has stopped. To go on, choose Run ▸ Run All Cells."; display: block; margin: 0 0 8px; padding: 0; border: 0; background: none; font: italic 13px system-ui, sans-serif; text-align: left; color: var(--jp-ui-font-color1); }
  & :is(.pv-controls, .pv-button, .pv-answer > .widget-text, .pv-answer > .widget-radio, .pv-writing, .pv-claim) { opacity: 0.45; pointer-events: none; }
}
.pv-panel .jupyter-widgets-disconnected::before { display: none; }
.jp-RenderedHTMLCommon button.pv-wake { margin-right: 6px; padding: 6px 12px; border: 0; border-radius: 4px; font: 13px system-ui, sans-serif; color: #fff; background: #0067a3; cursor: pointer; }
.jp-RenderedMarkdown details { margin-bottom: 1em; }

@keyframes pv-appear { from { outline-offset: 0; } }

.pv-panel.pv-panel, .pv-panel .widget-box { overflow: visible; }
.pv-panel .pv-canvas.pv-canvas { display: block; margin: 0; min-width: 0; color: #1f2933; font-size: 14px; }
.pv-panel .pv-canvas > .widget-html-content { line-height: 1.45; }
.pv-panel .pv-row { flex-wrap: wrap; align-items: center; gap: 4px 6px; margin: 6px 0; }
.pv-panel .pv-button.pv-button { width: auto; margin: 0; padding: 0 12px; border-radius: 4px; }
.pv-panel .pv-button:is(.pv-main, .pv-enter) { color: #fff; background: #0067a3; }
.pv-panel :is(button, input, textarea, select, .noUi-handle):focus-visible { outline: 2px solid var(--jp-brand-color1); outline-offset: 1px; }

.pv-panel .pv-controls { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr)); gap: 0 24px; }
.pv-panel .pv-controls .widget-label { flex: none; width: 112px; margin: 0; text-align: left; }
.pv-panel .pv-dial .widget-slider { flex: 1; width: auto; min-width: 0; margin: 2px 0; }
.pv-panel .pv-dial .widget-text { flex: none; width: 98px; margin: 2px 0 2px 6px; position: relative; }
.pv-panel .pv-dial .widget-text .widget-label { position: absolute; width: 1px; clip-path: inset(50%); }
.pv-panel .pv-dial .slider-container { margin: 0 9px; }
.pv-panel .pv-dial input { text-align: right; }
.pv-panel .pv-percent[data-bare] input { padding-right: 21px; }
.pv-panel .pv-percent[data-bare]::after { content: "%"; position: absolute; right: 9px; font-size: 13px; color: var(--jp-ui-font-color1); }
.pv-panel :is(.pv-choice, .pv-switch, .pv-words) { width: auto; margin: 2px 0; }
.pv-panel .pv-wide { grid-column: 1 / -1; }
.pv-panel .pv-choice { display: flex; align-items: baseline; }
.pv-panel .widget-radio-box { margin: 0 !important; }
.pv-panel .pv-choice .widget-radio-box { flex: 1; flex-flow: row wrap; gap: 0 16px; }
.pv-panel .widget-radio-box label { display: flex; flex-direction: row-reverse; justify-content: flex-end; align-items: baseline; gap: 6px; height: auto; padding: 4px 0; line-height: 20px; }
.pv-panel .widget-radio-box label input { flex: none; height: auto; margin: 0; float: none; position: relative; top: 2px; }

.pv-panel .pv-stage { display: block; position: relative; margin-top: 6px; container-type: inline-size; }
.pv-stage .pv-problem { position: absolute; top: 0; left: 0; right: 0; }
.pv-panel div.pv-problem p { max-width: none; padding: 10px 14px; border-left: 3px solid #c84f00; background: #fdf1ea; }

.pv-panel .pv-answer { flex-wrap: wrap; align-items: baseline; gap: 0 12px; margin: 2px 0; }
.pv-panel .pv-answer > .pv-canvas { flex: 1 1 260px; }
/* The extension gives the length of the text. A box that outgrows its line moves below its label. */
.pv-panel .pv-answer > .widget-text { --pv-box: max(120px, var(--pv-length, 0) * 8.8px + 24px); flex: 0 1 max(330px, 180px + var(--pv-box)); flex-wrap: wrap; min-width: 0; height: auto; margin: 0; align-items: baseline; }
.pv-panel .pv-answer .widget-label { flex: none; width: 170px; height: auto; text-align: left; white-space: normal; line-height: 1.3; font-size: 14px; }
.pv-panel .pv-answer input[type="text"] { flex: 1 1 var(--pv-box); min-width: 0; font-size: 14px; }
.pv-panel .pv-formula-answer > .widget-text { flex-basis: 100%; width: auto; }
.pv-panel .pv-formula-answer .widget-label { width: auto; }
.pv-panel .pv-answer > .widget-radio { flex: 1 1 100%; width: auto; min-width: 0; margin: 0; }
.pv-panel .pv-choice-answer .widget-label { width: auto; margin: 4px 0; font-weight: 600; line-height: 1.3; }
.pv-panel .pv-choice-answer .widget-radio-box label { font-size: 14px; }
.pv-panel .pv-guess > .widget-text { flex: 1 1 max(420px, 106px + var(--pv-box)); }
.pv-panel .pv-guess .widget-label { width: 96px; font-weight: 600; }
.pv-panel p.pv-full { flex-basis: 100%; margin: 4px 0; padding: 4px 10px; border-left: 3px solid #c84f00; font-size: 13px; line-height: 1.45; }
/* Only the extension can copy, so only it shows the button. */
.pv-copy.pv-copy { display: none; margin-top: 8px; padding: 0 12px; border: 0; border-radius: 4px; font: 13px/28px system-ui, sans-serif; color: #fff; background: #0067a3; cursor: pointer; }
.pv-panel .pv-writing { flex-direction: column; align-items: stretch; width: auto; margin: 4px 0; }
.pv-panel .pv-writing .widget-label { width: auto; height: auto; margin: 4px 0; text-align: left; white-space: normal; font-size: 14px; font-weight: 600; line-height: 1.3; }
.pv-panel .pv-writing textarea { width: 100%; font: 14px/1.45 Arial, Helvetica, sans-serif; }

/* Text that grows and shrinks has room kept for it, so nothing below jumps while a slider moves. */
.pv-stage { --pv-meaning: 2.9em; }
.pv-wordy .pv-stage { --pv-meaning: 4.35em; }
.pv-stage .pv-meaning { min-height: var(--pv-meaning); }
.pv-stage .pv-paragraph { min-height: 13.5em; }
@container (width < 700px) { .pv-stage .pv-meaning { min-height: calc(var(--pv-meaning) + 2.9em); } .pv-stage .pv-paragraph { min-height: 19.5em; } }
@container (width < 520px) { .pv-stage .pv-meaning { min-height: calc(var(--pv-meaning) + 5.8em); } .pv-stage .pv-paragraph { min-height: 30em; } .pv-step > p { height: 4.35em; } }
.pv-panel .pv-switch { height: auto; }
.pv-panel .pv-switch .widget-label-basic { white-space: normal; }
`,""]),t.d(p,{},{A:o})},30(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`.pv-summary { font-size: 11.5px; line-height: 1.3; }
.pv-summary math { font-size: 13px; }
.pv-picture.pv-picture .pv-summary table { width: 100%; font-size: inherit; }
.pv-picture.pv-picture .pv-summary .pv-list :is(td, th) { padding-block: 2px; }
.pv-page .pv-summary h2 { margin-top: 0.7em; font-size: 15px; }
.pv-summary dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 0 20px; margin: 0; }
.pv-summary dl > div { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 3px 0; border-bottom: 1px solid #e1e5ea; }
.pv-summary :is(dd, ol) { margin: 0; }
`,""]),t.d(p,{},{A:o})},32(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`@page pv-printed { margin: 16mm; }
.pv-printed { page: pv-printed; width: 205mm; max-width: none; zoom: 0.86; }
.pv-back { display: none; break-before: page; color: #52606d; }
.pv-printed + .pv-printed { margin-top: 4em; break-before: page; }
.pv-item, .pv-page :is(tr, .pv-exhibits, .pv-boxes, .pv-to-fill, .pv-solution) { break-inside: avoid; }
.pv-above, .pv-lead, .pv-numbered, .pv-numbered + p, .pv-feedback > p:has(+ .pv-exhibits) { break-after: avoid; }
.pv-item h3 { margin: 1.2em 0 0.2em; font-size: 15px; }
div.pv-picture p.pv-byline, .pv-page .pv-byline, .pv-numbered { display: flex; justify-content: space-between; align-items: baseline; gap: 2em; max-width: none; }
.pv-numbered { padding-top: 0.6em; border-top: 1px solid #cbd2d9; }
.pv-numbered span { font-size: 13px; font-weight: normal; color: #52606d; text-align: right; }
.pv-blank { display: inline-block; flex: none; width: 200px; border-bottom: 1px solid #52606d; }
.pv-to-fill { display: flex; align-items: baseline; gap: 16px; margin: 16px 0; }
.pv-to-fill :first-child { min-width: 240px; }
.pv-ruled { height: 30px; border-bottom: 1px solid #a3adb8; }
.pv-boxes { margin: 0.4em 0; padding-left: 1.6em; list-style: "☐  "; }
.pv-boxes li { margin: 0.3em 0; }
.pv-working { margin: 10px 0; padding-left: 12px; border-left: 3px solid #cbd2d9; }
.pv-typed { white-space: pre-wrap; }
.pv-response { padding: 8px 12px; background: #f3f5f7; }
.pv-full { width: 100%; }
.pv-page .pv-full { break-inside: auto; overflow-wrap: anywhere; }
.pv-students td:first-child { width: 26%; }
.pv-full th { white-space: nowrap; }
.pv-marked td:first-child { width: 22%; }
.pv-marked td:nth-child(2) { width: 18%; }
.pv-keys { display: flex; flex-wrap: wrap; gap: 2px 24px; margin: 0.6em 0; padding: 8px 12px; list-style: none; background: #f3f5f7; }
.pv-problems td:first-child { width: 34%; }
.pv-blocks.pv-charts { align-items: start; }
@media print { .pv-back { display: block; } .pv-page main:has(> .pv-feedback) { max-width: none; zoom: 0.72; } .pv-feedback p { max-width: none !important; } .pv-printed + .pv-printed { margin-top: 0; } }
`,""]),t.d(p,{},{A:o})},34(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`.pv-exhibit { margin: 6px 0; overflow-x: auto; }
.pv-slip summary { cursor: pointer; color: #52606d; }
.pv-picture.pv-picture .pv-slip ol { margin: 2px 0 6px; padding-left: 1.8em; }
.pv-slip mark { padding: 0 3px; background: #fdf0c2; color: inherit; }
.pv-slip b { white-space: nowrap; }
.pv-exhibits { display: flex; flex-wrap: wrap; gap: 0 28px; align-items: flex-start; }
.pv-exhibits > * { max-width: 100%; }
.pv-exhibit caption { padding: 0 0 2px; caption-side: top; text-align: left; font-weight: bold; color: inherit; }
div.pv-picture p.pv-lead { max-width: none; margin: 12px 0 2px; padding-top: 8px; border-top: 1px solid #e1e5ea; font-weight: bold; }
.pv-panel .pv-long-answer > .widget-text { flex-basis: 430px; }
.pv-panel .pv-long-answer > .widget-text .widget-label { width: 270px; }
.pv-panel .pv-steps { flex: 1 1 100%; margin: 2px 0 8px; padding-left: 12px; border-left: 3px solid #e1e5ea; }
.pv-panel .pv-steps > .pv-button { align-self: flex-start; }
.pv-panel .pv-assessment { margin: 0 0 8px; }
div.pv-picture p.pv-point { max-width: none; margin: 8px 0 4px; padding-top: 8px; border-top: 1px solid #e1e5ea; }
.pv-examples { display: flex; flex-wrap: wrap; gap: 6px 12px; }
div.pv-picture .pv-examples p { flex: 1 1 260px; margin: 0; padding: 6px 10px; background: #f3f5f7; }
.pv-examples :is(b, i) { display: block; }
.pv-examples i { margin-top: 2px; color: #52606d; }
.pv-panel .pv-claim { flex-direction: column; align-items: stretch; width: auto; height: auto; margin: 8px 0 2px; }
.pv-panel .pv-claim .widget-label { width: auto; height: auto; text-align: left; white-space: normal; font-size: 14px; line-height: 1.45; }
.pv-panel .pv-claim select { flex: none; width: 100%; height: 28px; text-overflow: ellipsis; }
div.pv-picture pre:is(.pv-printout, .pv-exhibit) { font-size: 12.5px; line-height: 1.25; white-space: pre; }
.pv-printout mark { background: #fdf0c2; color: inherit; }
/* A tall printout has its explanation beside it. */
.pv-stage .widget-html-content:has(.pv-printout) { display: flex; flex-wrap: wrap; gap: 0 20px; }
.pv-stage .pv-blocks:has(.pv-printout) { max-width: 100%; }
.pv-stage .pv-blocks:has(.pv-printout) + .pv-meaning { flex: 1 1 300px; }
`,""]),t.d(p,{},{A:o})},36(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`div.pv-picture p.pv-heading { margin: 12px 0 4px; font-size: 15px; font-weight: bold; outline: none; animation: pv-appear 1ms; scroll-margin: 110px 0 260px; }
div.pv-picture p.pv-notice { max-width: none; padding: 8px 12px; border-left: 3px solid #c84f00; background: #fdf1ea; }
div.pv-picture p.pv-footer { max-width: none; margin: 8px 0 0; padding-top: 8px; border-top: 1px solid #e1e5ea; font-size: 13px; }
div.pv-picture a:is(.pv-save, .pv-go):any-link { display: inline-block; margin-right: 4px; padding: 0 12px; border-radius: 4px; font-size: 13px; line-height: 28px; color: #fff; background: #0067a3; text-decoration: none; }
.pv-picture :is(a, summary):focus-visible { outline: 2px solid #0072b2; outline-offset: 1px; }
.pv-picture.pv-picture table.pv-broad { width: 100%; }
.pv-broad th[scope="row"] { font-weight: normal; }
.pv-broad tr > :last-child:has(a) { width: 64px; }
/* ipywidgets prints a count of files after an upload button's label, so the tooltip is shown in its place. */
.pv-upload .widget-upload[title] { font-size: 0; }
.pv-upload .widget-upload[title]::after { content: attr(title) / ""; font-size: 13px; vertical-align: top; }
.pv-upload .widget-upload[title] i { display: none; }
.pv-panel .pv-topic { width: 430px; max-width: 100%; margin: 2px 0; }
.pv-panel .pv-topic .widget-label { width: auto; }

.pv-grades { display: inline-flex; gap: 3px; vertical-align: middle; }
.pv-grades span { width: 20px; height: 20px; border-radius: 4px; box-shadow: inset 0 0 0 1px #cbd2d9; font-size: 13px; line-height: 20px; text-align: center; }
.pv-grades .pv-right { color: #fff; background: #007a5a; box-shadow: none; }
.pv-grades .pv-nearly { color: #5c3d00; background: #fcefd0; }
.pv-grades .pv-missed { color: #a83a00; background: #fadfd0; }
.pv-lasted, .pv-done, .pv-found-good { color: #006b4e; font-weight: bold; }
.pv-needs-work, .pv-found-low { color: #a83a00; }
.pv-not-tried { color: #52606d; }
/* In a narrow window each objective takes two lines. */
.pv-objectives { container-type: inline-size; }
@container (width < 520px) {
  .pv-objectives tr { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; border-bottom: 1px solid #e1e5ea; }
  .pv-objectives tr:first-child { display: none; }
  .pv-picture.pv-picture .pv-objectives .pv-list :is(th, td) { border: 0; }
  .pv-objectives th { flex-basis: 100%; }
}

div.pv-picture p.pv-clock { display: flex; justify-content: space-between; gap: 16px; max-width: none; margin: 0; }
.pv-clock > b { white-space: nowrap; }
/* A question's tab is an empty, half or full circle, by how much of it is answered. */
.pv-tab::after { content: " ○" / ", blank"; }
.pv-tab-begun::after { content: " ◐" / ", begun"; }
.pv-tab-answered::after { content: " ●" / ", answered"; }
.pv-panel .pv-tab.pv-tab-current { font-weight: bold; box-shadow: inset 0 -3px #0072b2; }
.pv-panel .pv-button.pv-button.pv-apart { margin-left: auto; }
.pv-panel .pv-choice.pv-stacked { flex-direction: column; }
.pv-panel .pv-choice.pv-stacked .widget-label { text-align: left; }
.pv-panel .pv-choice.pv-stacked .widget-radio-box.widget-radio-box { flex-direction: column; }
.pv-panel .pv-button.pv-button.pv-wraps { height: auto; padding-block: 5px; line-height: 18px; white-space: normal; text-align: left; }
.pv-panel .pv-row:empty { display: none; }
.pv-leave { margin-left: 4px; padding: 4px 12px; border: 1px solid #9aa5b1; border-radius: 4px; font: inherit; color: inherit; background: none; cursor: pointer; }
.pv-total { font-size: 22px; }
.pv-reviewed { padding: 6px 0; border-top: 1px solid #e1e5ea; }
.pv-reviewed summary { cursor: pointer; }
.pv-reviewed .pv-broad tr > :not(:last-child), .pv-marked tr > :not(:last-child) { width: 22%; }
.pv-reviewed .pv-broad td, .pv-marked td { overflow-wrap: anywhere; }
.pv-panel .pv-own { border: solid #e1e5ea; border-width: 1px 0; padding-bottom: 6px; }
.pv-panel .pv-row.pv-time-up { padding: 0 12px 6px 0; border-left: 3px solid #c84f00; }
.pv-panel .pv-time-up > .pv-canvas { flex: 1 1 240px; padding-left: 12px; }
.pv-panel .pv-topic.pv-long { width: 100%; }

.pv-beside { display: flex; flex-wrap: wrap; gap: 8px 24px; margin: 0; }
.pv-beside > div { flex: 1 1 240px; min-width: 0; padding-left: 10px; border-left: 3px solid #cbd2d9; }
.pv-beside > :last-child { border-color: #0072b2; }
.pv-picture .pv-beside :is(dt, dd) { float: none; width: auto; margin: 0; }
.pv-beside dt { font-weight: bold; }

div.pv-picture p.pv-onward { display: flex; max-width: none; align-items: center; gap: 8px; margin: 2px 0 10px; font-size: 15px; }
div.pv-picture .pv-onward a.pv-go:any-link { flex: none; padding: 2px 18px; font-size: 15px; }
.pv-picture.pv-picture table.pv-course { font-size: 14px; }
.pv-picture.pv-picture .pv-course tr.pv-here { background: #eaf4fa; }
.pv-checks { margin: 0; padding-left: 20px; }
/* On the one-hour route, a lesson's signpost hides its extra cells while its box is ticked. */
.pv-reading:has(.pv-short:checked) .pv-extra { display: none; }
.pv-reading:has(.pv-short:checked) .jp-Cell:first-child .jp-RenderedMarkdown::after { content: "You are on the one-hour route, so this is the short version. You can show the whole lesson at the end of the page."; font-style: italic; }
`,""]),t.d(p,{},{A:o})},40(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`.pv-backup { box-sizing: border-box; width: min(480px, 100vw - 24px); padding: 18px 22px; border: 1px solid var(--jp-border-color2); border-radius: 8px; font: 15px/1.5 var(--jp-ui-font-family); color: var(--jp-ui-font-color1); background: var(--jp-layout-color1); }
.pv-backup::backdrop { background: #0006; }
.pv-backup h2 { margin: 0; font-size: 20px; }
.pv-backup p { margin: 12px 0; overflow-wrap: anywhere; }
.pv-backup form { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 8px; }
.pv-backup button { padding: 5px 12px; border: 1px solid var(--jp-border-color1); border-radius: 4px; font: inherit; font-size: 14px; color: inherit; background: none; cursor: pointer; }
.pv-backup :focus-visible { outline: 2px solid var(--jp-brand-color1); outline-offset: 1px; }
.pv-backup .pv-backup-main { border-color: transparent; color: #fff; background: #0067a3; }
.pv-backup .pv-backup-erase { border-color: transparent; color: #fff; background: #a83a00; }
.pv-backup-shared { padding-top: 12px; border-top: 1px solid var(--jp-border-color2); }
body:not(.pv-saved-offline) .pv-backup-offline { display: none; }
`,""]),t.d(p,{},{A:o})},38(e,p,t){"use strict";var i=t(23),a=t.n(i),n=t(24),o=(t.n(n))()(a());o.push([e.id,`.pv-folded .lm-TabBar-addButton { display: none; }
/* In the browser edition a lesson is a page, with no tabs. The layout still leaves the bar its least height. */
.pv-site.pv-folded #jp-main-dock-panel > .lm-TabBar { min-height: 0; max-height: 0; border: 0; visibility: hidden; }
.pv-folded #jp-main-dock-panel { padding: 0; }

.pv-bar { border-bottom: 1px solid var(--jp-border-color2); background: var(--jp-layout-color1); }
.pv-bar nav { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; box-sizing: border-box; max-width: 800px; margin: 0 auto; padding: 5px 12px 6px; font: 13px/1.35 var(--jp-ui-font-family); color: var(--jp-ui-font-color1); }
.pv-bar button { padding: 5px 10px; border: 0; border-radius: 4px; font: inherit; color: var(--jp-content-link-color); background: none; cursor: pointer; }
.pv-bar button:hover { text-decoration: underline; }
.pv-bar :focus-visible { outline: 2px solid var(--jp-brand-color1); }
.pv-bar :is(.pv-bar-wake, .pv-bar-rescue) { color: #fff; background: #0067a3; }
.pv-bar-status { flex: 1 1 0; min-width: 0; }
.pv-bar-trouble { box-shadow: inset 0 -3px #c84f00; }
/* A message that asks for something has a line to itself. */
.pv-bar:is(.pv-bar-trouble, :has(.pv-bar-wake:not([hidden]))) {
  & .pv-bar-map { margin-right: auto; }
  & .pv-bar-status { order: 1; flex-basis: 60%; padding: 0 10px 3px; font-weight: 600; }
  & :is(.pv-bar-wake, .pv-bar-rescue) { order: 2; margin-bottom: 3px; }
}
/* On a phone there is no room for both a message and the switches. */
@media (max-width: 600px) {
  .pv-reading .pv-bar:has(.pv-bar-status:not(:empty)) :is(.pv-bar-backup, .pv-bar-code, .pv-bar-lab) { display: none; }
  .pv-bar nav { column-gap: 0; padding-inline: 6px; }
  .pv-bar button { padding-inline: 6px; }
}

/* The bar has the one button that wakes a lesson, and says when it has stopped. */
.pv-open-lesson .pv-asleep, .pv-open-lesson .pv-panel.pv-panel.pv-panel::before { display: none; }
.pv-copy.pv-copy.pv-copy { display: inline-block; }
/* Outputs above the window grow as they wake. JupyterLab would let that push the page down. */
.pv-open-lesson .jp-Notebook .jp-Cell { overflow-anchor: auto; }
.pv-no-code .jp-CodeCell.pv-locked .jp-Cell-inputWrapper, .pv-no-code .jp-CodeCell.pv-locked.jp-mod-noOutputs { display: none; }

.pv-reading {
  & .jp-Notebook .jp-Cell { box-sizing: border-box; max-width: 800px; margin-inline: auto; padding-inline: 8px; background: none; box-shadow: none !important; }
  & .jp-Notebook :is(.jp-Collapser, .jp-InputPrompt, .jp-OutputPrompt, .jp-OutputArea-promptOverlay, .jp-cell-toolbar, .jp-Notebook-footer, .jp-InternalAnchorLink) { display: none; }
  & .jp-Notebook .jp-Cell :is(.jp-InputArea, .jp-OutputArea-child) { border-color: transparent; box-shadow: none; }
  & .jp-Notebook .jp-RenderedMarkdown { padding-inline: 4px; border-color: transparent !important; font-size: 15px; }
  & .jp-Notebook .jp-WindowedPanel-outer { padding-inline: 0; }
}
`,""]),t.d(p,{},{A:o})},24(e){"use strict";e.exports=function(e){var p=[];return p.toString=function(){return this.map(function(p){var t="",i=void 0!==p[5];return p[4]&&(t+="@supports (".concat(p[4],") {")),p[2]&&(t+="@media ".concat(p[2]," {")),i&&(t+="@layer".concat(p[5].length>0?" ".concat(p[5]):""," {")),t+=e(p),i&&(t+="}"),p[2]&&(t+="}"),p[4]&&(t+="}"),t}).join("")},p.i=function(e,t,i,a,n){"string"==typeof e&&(e=[[null,e,void 0]]);var o={};if(i)for(var r=0;r<this.length;r++){var l=this[r][0];null!=l&&(o[l]=!0)}for(var s=0;s<e.length;s++){var d=[].concat(e[s]);i&&o[d[0]]||(void 0!==n&&(void 0===d[5]||(d[1]="@layer".concat(d[5].length>0?" ".concat(d[5]):""," {").concat(d[1],"}")),d[5]=n),t&&(d[2]&&(d[1]="@media ".concat(d[2]," {").concat(d[1],"}")),d[2]=t),a&&(d[4]?(d[1]="@supports (".concat(d[4],") {").concat(d[1],"}"),d[4]=a):d[4]="".concat(a)),p.push(d))}},p}},23(e){"use strict";e.exports=function(e){return e[1]}},15(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(22),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},25(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(26),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},27(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(28),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},29(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(30),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},31(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(32),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},33(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(34),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},35(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(36),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},39(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(40),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},37(e,p,t){"use strict";t.r(p);var i=t(16),a=t.n(i),n=t(17),o=t.n(n),r=t(18),l=t.n(r),s=t(19),d=t.n(s),v=t(20),c=t.n(v),u=t(21),g=t.n(u),x=t(38),h={};h.styleTagTransform=g(),h.setAttributes=d(),h.insert=l().bind(null,"head"),h.domAPI=o(),h.insertStyleElement=c(),a()(x.A,h);let f=x.A&&x.A.locals?x.A.locals:void 0;t.d(p,{},{default:f})},16(e){"use strict";var p=[];function t(e){for(var t=-1,i=0;i<p.length;i++)if(p[i].identifier===e){t=i;break}return t}function i(e,i){for(var a={},n=[],o=0;o<e.length;o++){var r=e[o],l=i.base?r[0]+i.base:r[0],s=a[l]||0,d="".concat(l," ").concat(s);a[l]=s+1;var v=t(d),c={css:r[1],media:r[2],sourceMap:r[3],supports:r[4],layer:r[5]};if(-1!==v)p[v].references++,p[v].updater(c);else{var u=function(e,p){var t=p.domAPI(p);return t.update(e),function(p){p?(p.css!==e.css||p.media!==e.media||p.sourceMap!==e.sourceMap||p.supports!==e.supports||p.layer!==e.layer)&&t.update(e=p):t.remove()}}(c,i);i.byIndex=o,p.splice(o,0,{identifier:d,updater:u,references:1})}n.push(d)}return n}e.exports=function(e,a){var n=i(e=e||[],a=a||{});return function(e){e=e||[];for(var o=0;o<n.length;o++){var r=t(n[o]);p[r].references--}for(var l=i(e,a),s=0;s<n.length;s++){var d=t(n[s]);0===p[d].references&&(p[d].updater(),p.splice(d,1))}n=l}}},18(e){"use strict";var p={};e.exports=function(e,t){var i=function(e){if(void 0===p[e]){var t=document.querySelector(e);if(window.HTMLIFrameElement&&t instanceof window.HTMLIFrameElement)try{t=t.contentDocument.head}catch(e){t=null}p[e]=t}return p[e]}(e);if(!i)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");i.appendChild(t)}},20(e){"use strict";e.exports=function(e){var p=document.createElement("style");return e.setAttributes(p,e.attributes),e.insert(p,e.options),p}},19(e,p,t){"use strict";e.exports=function(e){var p=t.nc;p&&e.setAttribute("nonce",p)}},17(e){"use strict";e.exports=function(e){if("u"<typeof document)return{update:function(){},remove:function(){}};var p=e.insertStyleElement(e);return{update:function(t){var i,a,n;i="",t.supports&&(i+="@supports (".concat(t.supports,") {")),t.media&&(i+="@media ".concat(t.media," {")),(a=void 0!==t.layer)&&(i+="@layer".concat(t.layer.length>0?" ".concat(t.layer):""," {")),i+=t.css,a&&(i+="}"),t.media&&(i+="}"),t.supports&&(i+="}"),(n=t.sourceMap)&&"u">typeof btoa&&(i+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(n))))," */")),e.styleTagTransform(i,p,e.options)},remove:function(){var e;null===(e=p).parentNode||e.parentNode.removeChild(e)}}}},21(e){"use strict";e.exports=function(e,p){if(p.styleSheet)p.styleSheet.cssText=e;else{for(;p.firstChild;)p.removeChild(p.firstChild);p.appendChild(document.createTextNode(e))}}},13(e,p,t){let i=t(14);i.keys().sort((e,p)=>e.split("/").at(-1)<p.split("/").at(-1)?-1:1).forEach(i),t(37),t(39)}}]);