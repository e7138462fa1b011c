(self.rspackChunkprevlib=self.rspackChunkprevlib||[]).push([[1],{14(e,t,a){var p={"./audit/audit.css":"15","./common/base.css":"25","./common/buttons.css":"27","./common/controls.css":"29","./common/page.css":"31","./common/panel.css":"33","./common/prose.css":"35","./common/theme.css":"37","./counts/counts.css":"39","./formulas/formulas.css":"41","./papers/class.css":"43","./questions/questions.css":"45","./study/paper.css":"47","./study/study.css":"49"};function r(e){return a(i(e))}function i(e){if(!a.o(p,e)){var t=Error("Cannot find module '"+e+"'");throw t.code="MODULE_NOT_FOUND",t}return p[e]}r.keys=()=>Object.keys(p),r.resolve=i,e.exports=r,r.id=14},22(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* The report. */
.pv-picture.pv-picture .pv-audit {
  & h2 { margin: 1.3em 0 0.3em; font-size: var(--pv-subheading); font-weight: 650; line-height: 1.3; color: inherit; }
  & .pv-blocks { align-items: flex-start; margin: 12px 0 0; }
  & .pv-blocks > div { max-width: 100%; }
  & .pv-with-chart { align-items: center; column-gap: 20px; }
  & ul.pv-findings { padding: 0; list-style: none; font-size: var(--pv-caption); }
  & ul.pv-opening { box-sizing: border-box; margin: 4px 0; padding: 10px 14px; list-style: none; border-left: 3px solid var(--pv-accent); background: var(--pv-accent-wash); }
  & ul.pv-doubtful { border-color: var(--pv-bad); background: var(--pv-bad-wash); }
  & .pv-list { line-height: 1.3; }
  & .pv-list th[scope="col"] { vertical-align: bottom; }
  & .pv-list th.pv-quiet { font-weight: normal; }
  & .pv-list small { display: block; }
  & .pv-figures th[scope="col"] + th { text-align: right; }
}
.pv-findings li { margin: 6px 0; padding: 6px 14px; border-left: 3px solid var(--pv-fp); background: var(--pv-caution-wash); }
.pv-opening li + li { margin-top: 4px; }
.pv-figures th[scope="row"] { white-space: pre-wrap; }
.pv-measures table { width: 100%; }
.pv-measures th.pv-number { width: 7em; }
.pv-measures th.pv-number.pv-quiet { width: 9.5em; }

/* On a phone each interval is under its value, and the names stay in view while any other table scrolls. */
@media screen and (width < 600px) {
  .pv-picture.pv-picture .pv-audit {
    & .pv-list :is(td, th) { padding-inline: 0 8px; font-size: var(--pv-label); }
    & .pv-figures th:first-child { position: sticky; left: 0; min-width: 7em; background: var(--pv-paper); }
    & .pv-measures tr { display: grid; grid: auto auto / minmax(0, 1fr); grid-auto-flow: column; grid-auto-columns: 126px; padding: 5px 0; border-bottom: 1px solid var(--pv-rule); }
    & .pv-measures tr > :is(td, th) { grid-row: 1; width: auto; padding: 0; border: 0; }
    & .pv-measures tr > th:first-child { grid-row: 1 / 3; }
    & .pv-measures tr > .pv-quiet { grid-row: 2; }
    & .pv-measures th small { display: none; }
  }
}
/* Paper cannot scroll, so the report shrinks a little, a wide table wraps, and a long one repeats its headings. */
@media print {
  .pv-page .pv-audit { zoom: 0.88; }
  .pv-picture.pv-picture .pv-figures :is(td, th) { padding-inline: 6px; }
  .pv-picture.pv-picture .pv-figures td small { white-space: normal; }
  .pv-figures th[scope="row"], .pv-figures th:first-child { min-width: 6em; overflow-wrap: anywhere; }
  .pv-page .pv-audit .pv-list { break-inside: auto; }
  .pv-audit tr, .pv-findings li { break-inside: avoid; }
}

/* The panel that reads a file. */
.pv-panel .pv-asked { outline: 2px solid var(--pv-bad); outline-offset: 3px; border-radius: 1px; }
.pv-panel .pv-source, .pv-auditor .pv-switch { grid-column: 1 / -1; }
.pv-panel .pv-source :is(.widget-dropdown, .widget-text) { width: auto; }
.pv-panel .pv-source .pv-controls { gap: 8px var(--pv-gap); margin-bottom: 8px; }
.pv-panel .pv-source .pv-controls :is(.widget-dropdown, .widget-text) > .widget-label { width: 140px; }
.pv-panel .pv-source .pv-row > :is(.widget-text, .pv-canvas) { flex: 1 1 320px; }
.pv-panel .pv-source .pv-controls .pv-choice { grid-column: auto; }
.pv-panel .pv-source .pv-controls .pv-choice > .widget-label { display: none; }
/* An error shares a grid cell with what it covers, so the stage grows to fit the taller. */
.pv-panel.pv-auditor .pv-stage { display: grid; grid-template-columns: minmax(0, 1fr); }
.pv-auditor .pv-stage > .pv-canvas { grid-area: 1 / 1; position: static; align-self: start; }
.pv-auditor .pv-stage .pv-picture > div > .pv-blocks > div { width: 100%; }
.pv-at-once .pv-save { --pv-button-fill: transparent; --pv-button-ink: var(--pv-accent); }
/* The verdict has a spare line, so that the pictures do not jump while a slider moves. */
.pv-auditor .pv-opening { min-height: 7.5em; }
`,""]),a.d(t,{},{A:n})},26(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* Text and tables inside any picture. Here and in the other stylesheets, a class is doubled to outrank JupyterLab's own rules. */
.pv-picture { color: var(--pv-ink); background: var(--pv-paper); font: var(--pv-text)/1.5 var(--pv-font); overflow-wrap: break-word; }
.pv-blocks { display: flex; flex-wrap: wrap; align-items: center; gap: 16px var(--pv-gap); }

div.pv-picture {
  & p { margin: 0.6em 0; line-height: inherit; text-align: left; }
  & :is(ul, ol) { margin: 0.6em 0; padding-left: 1.4em; }
  & a:any-link { color: var(--pv-accent); text-decoration: underline; text-underline-offset: 0.15em; }
  & summary { padding-block: 2px; color: var(--pv-accent); cursor: pointer; }
}
/* Software's output keeps its columns, and scrolls if it must. */
.pv-picture.pv-picture pre { margin: 0.6em 0; padding: 10px 12px; border-radius: var(--pv-corner); color: inherit; font: var(--pv-label)/1.35 var(--pv-code-font); white-space: pre; --pv-ground: var(--pv-wash); }
/* A shadow shows which side has more. A patch that scrolls with the text covers it at each end. */
.pv-picture.pv-picture :is(pre, .pv-exhibit, .pv-measures, .pv-figures) {
  background: var(--pv-ground);

  @media screen {
    overflow-x: auto;
    --pv-shadow: color-mix(in srgb, var(--pv-edge) 60%, transparent);
    --pv-patch: linear-gradient(var(--pv-ground, var(--pv-paper)) 0 0);
    background:
      var(--pv-patch) left / 14px 100% no-repeat local, var(--pv-patch) right / 14px 100% no-repeat local,
      linear-gradient(to right, var(--pv-shadow), transparent) left / 12px 100% no-repeat, linear-gradient(to left, var(--pv-shadow), transparent) right / 12px 100% no-repeat,
      var(--pv-ground, var(--pv-paper));
  }
}

.pv-picture {
  & small { font-size: var(--pv-label); }
  & mark { color: inherit; background: var(--pv-caution-wash); }
  & .pv-quiet { color: var(--pv-quiet); }
  & p.pv-quiet { font-size: var(--pv-caption); }
  & caption { padding: 0 0 4px; caption-side: top; text-align: left; color: inherit; }
}

.pv-picture.pv-picture {
  & .pv-drawing { display: block; max-width: 100%; height: auto; margin: 0; }
  & .pv-sentence { margin: 14px 0 0; padding-left: 12px; border-left: 3px solid var(--pv-accent); }
  & table { margin: 0; border-collapse: collapse; table-layout: auto; color: inherit; font-size: var(--pv-caption); }
  & tbody tr { background: none; }
  & :is(td, th) { padding: var(--pv-row, 6px) 8px; text-align: left; vertical-align: middle; }
  & .pv-list :is(td, th) { border-bottom: 1px solid var(--pv-rule); }
  & .pv-list tr > :first-child { padding-left: 0; }
  & .pv-list tr > :last-child { padding-right: 0; }
  & .pv-number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
  & table.pv-broad { width: 100%; }
  & .pv-list th[scope="row"] { font-weight: normal; }
}

/* Something has gone wrong, or needs attention. */
:is(.pv-picture.pv-picture .pv-notice, .pv-problem p, p.pv-full, .pv-too-large:not(:empty)) { padding: 10px 14px; border-left: 3px solid var(--pv-bad); background: var(--pv-bad-wash); }

.pv-correct b, .pv-carried b { color: var(--pv-good); }
.pv-imprecise b, .pv-unreadable b { color: var(--pv-caution); }
.pv-incorrect b { color: var(--pv-bad); }
.pv-unanswered b { color: var(--pv-quiet); font-weight: normal; }
`,""]),a.d(t,{},{A:n})},28(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* Every button, and every link that acts as one. :is() gives them all its first selector's high specificity. */
:is(.pv-panel.pv-panel .pv-button.pv-button, .widget-upload:is(.pv-panel *), .pv-copy, .pv-wake, .pv-leave, .pv-go, .pv-save, .pv-backup button, .pv-bar-wake, .pv-bar-rescue) {
  box-sizing: border-box; width: auto; max-width: 100%; height: auto; min-height: var(--pv-control); padding: calc((var(--pv-control) - 22px) / 2) 12px;
  border: 1px solid var(--pv-button-fill, var(--pv-rule)); border-radius: var(--pv-corner); box-shadow: none;
  color: var(--pv-button-ink, var(--pv-ink)); background: var(--pv-button-fill, var(--pv-wash));
  font: var(--pv-caption)/20px var(--pv-font); text-decoration: none; white-space: normal; cursor: pointer;

  &:hover:not(:disabled) { border-color: var(--pv-accent); }
  &:disabled { opacity: 0.5; cursor: default; }
}
/* The next thing to do. */
.pv-main, .pv-enter, .pv-copy, .pv-wake, .pv-go, .pv-save, .pv-backup-main, .pv-bar-wake, .pv-bar-rescue { --pv-button-fill: var(--pv-accent); --pv-button-ink: var(--pv-paper); }
.pv-go, .pv-save { display: inline-block; }

:is(.pv-panel.pv-panel.pv-panel, .pv-picture, .pv-bar, .pv-backup) :focus-visible:not(.pv-heading) { outline: 2px solid var(--pv-accent); outline-offset: 1px; }
`,""]),a.d(t,{},{A:n})},30(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A panel's controls. ipywidgets draws them, from these variables of its own. */
.pv-panel {
  --jp-widgets-font-size: var(--pv-caption);
  --jp-widgets-inline-height: var(--pv-control);
  --jp-widgets-color: var(--pv-ink);
  --jp-widgets-label-color: var(--pv-ink);
  --jp-widgets-input-color: var(--pv-ink);
  --jp-widgets-input-background-color: var(--pv-paper);
  --jp-widgets-input-border-color: var(--pv-edge);
  --jp-widgets-input-focus-border-color: var(--pv-accent);
  --jp-widgets-slider-handle-size: 18px;
  accent-color: var(--pv-accent);

  & .widget-box { overflow: visible; }
  & .jupyter-widgets { margin: 0; }
  & :is(.jupyter-widgets, .widget-radio) > .widget-label { flex: none; width: auto; max-width: 100%; height: auto; margin: 0; line-height: 1.4; text-align: left; white-space: normal; }
  /* A phone zooms in on any box whose text is under 16 pixels. */
  & .jupyter-widgets :is(input[type="text"], input[type="date"], textarea, select) { min-width: 0; padding-left: 8px; border-radius: var(--pv-corner); font-family: var(--pv-font); font-size: var(--pv-text); text-overflow: ellipsis; }
  /* ipywidgets draws a black arrow, which the dark theme would hide. */
  & .widget-dropdown.widget-dropdown > select { appearance: auto; background-image: none; }
  & ::placeholder { color: var(--pv-quiet); opacity: 1; }
  & :is(.widget-text, .widget-dropdown, .widget-datepicker) { flex-wrap: wrap; align-items: center; gap: 2px 10px; max-width: 100%; height: auto; }
  & :is(.widget-text > input, .widget-dropdown > select) { flex: 1 1 160px; width: 0; height: var(--pv-control); }

  & .widget-datepicker.widget-datepicker { margin: 8px 0 16px; }
  & .widget-datepicker > input[type="date"] { flex: none; width: 170px; height: var(--pv-control); }

  & .pv-row { flex-wrap: wrap; align-items: center; gap: 8px; margin: 10px 0; }
  & .pv-row:empty { display: none; }
  & .pv-row > .pv-apart { margin-left: auto; }

  & .pv-controls { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); gap: 4px var(--pv-gap); }
  & .pv-wide { grid-column: 1 / -1; }
  & :is(.pv-choice, .pv-switch, .pv-words) { width: auto; height: auto; }
  & .pv-controls > .pv-words { align-self: start; margin-bottom: 6px; }
  & .pv-controls > .pv-words > input { height: calc(var(--pv-control) - 4px); }
  & .pv-switch .widget-label-basic { display: flex; align-items: center; min-height: var(--pv-control); line-height: 1.4; white-space: normal; }
  & input:is([type="radio"], [type="checkbox"]) { flex: none; width: 16px; height: 16px; }

  & .pv-choice { display: flex; flex-flow: row wrap; align-items: flex-start; gap: 0 16px; }
  & .pv-choice > .widget-label { padding-block: calc((var(--pv-control) - 24px) / 2); line-height: 22px; color: var(--pv-quiet); }
  & .pv-choice .widget-radio-box { flex: 1 1 300px; flex-flow: row wrap; gap: 0 16px; }
  & .pv-choice.pv-stacked .widget-radio-box { flex-basis: 100%; flex-direction: column; }
  & .widget-radio-box { margin: 0 !important; }
  & .widget-radio-box label { display: flex; flex-direction: row-reverse; justify-content: flex-end; align-items: flex-start; gap: 8px; height: auto; padding: calc((var(--pv-control) - 24px) / 2) 0; line-height: 22px; cursor: pointer; }
  & .widget-radio-box label input { margin: 3px 0 0; float: none; }

  /* A dial has its name and its box on one line. The slider has the whole of the next, so that its stops are far apart. */
  & .pv-dial { display: block; position: relative; --pv-box: 116px; }
  & .pv-dial .widget-slider { flex-direction: column; align-items: stretch; width: auto; height: auto; }
  & .pv-dial .widget-slider > .widget-label { display: flex; align-items: center; min-height: calc(var(--pv-control) - 4px); margin-right: var(--pv-box); }
  & .pv-dial .slider-container { flex: none; height: calc(var(--pv-control) - 8px); margin: 0 calc(var(--jp-widgets-slider-handle-size) / 2); display: flex; align-items: center; }
  & .pv-dial .noUi-target { flex: 1; margin: 0; border: 0; box-shadow: none; background: none; }
  & .pv-dial .noUi-connects { background: color-mix(in srgb, var(--pv-edge) 55%, var(--pv-paper)); }
  & .pv-dial .noUi-target .noUi-handle { border: 2px solid var(--pv-paper); border-radius: 50%; box-shadow: none; background: var(--pv-accent); }
  & .pv-dial .noUi-target[disabled] { opacity: 0.4; }
  & .pv-dial .widget-text { position: absolute; top: 0; right: 0; width: var(--pv-box); }
  & .pv-dial .widget-text > .widget-label { position: absolute; width: 1px; white-space: nowrap; clip-path: inset(50%); }
  & .pv-dial .widget-text > input { height: calc(var(--pv-control) - 4px); padding-inline: 4px 8px; text-align: right; font-variant-numeric: tabular-nums; }
  & .pv-percent.pv-percent[data-bare] > input { padding-right: 25px; }
  & .pv-percent[data-bare]::after { content: "%"; position: absolute; right: 9px; font-size: var(--pv-text); }

  & .pv-writing { flex-direction: column; align-items: stretch; gap: 6px; width: auto; margin: 8px 0; }
  & .pv-writing > .widget-label { font-size: var(--pv-text); font-weight: 600; }
  & .pv-writing textarea { width: 100%; padding: 8px; line-height: 1.5; }
  & .pv-topic { width: 480px; margin-bottom: 8px; }
  & .pv-topic.pv-long { width: 100%; }

  /* ipywidgets prints a count of files after an upload button's label, so the tooltip is shown in its place. */
  & .pv-upload .widget-upload.widget-upload[title] { font-size: 0; }
  & .pv-upload .widget-upload[title]::after { content: attr(title) / ""; font-size: var(--pv-caption); vertical-align: top; }
  & .pv-upload .widget-upload[title] i { display: none; }

  @media screen and (width < 600px) {
    --jp-widgets-slider-handle-size: 26px;

    & .pv-choice > .widget-label { padding-bottom: 0; }
    & .pv-writing textarea { min-height: 13em; }
  }
}
`,""]),a.d(t,{},{A:n})},32(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A page that stands alone, to save or to print. It is set more tightly than a lesson. */
.pv-page { --pv-text: 14px; --pv-caption: 13px; --pv-row: 4px; --pv-gap: 28px; margin: 0; background: var(--pv-paper); }
.pv-page main { max-width: 760px; margin: 0 auto; padding: 24px var(--pv-gutter); line-height: 1.45; }
.pv-page h1 { margin: 0 0 0.4em; font-size: var(--pv-heading); }
.pv-page h2 { margin: 1.2em 0 0.4em; font-size: var(--pv-subheading); break-after: avoid; }
.pv-page :is(table, svg) { break-inside: avoid; }
@media print { .pv-page main { padding: 0; print-color-adjust: exact; } }
@page { margin: 15mm; }
`,""]),a.d(t,{},{A:n})},34(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A panel, its still, and a picture that stands alone are each a card. What is inside it lines up with the prose. */
:is(.pv-panel.pv-panel.pv-panel, .pv-still, .pv-alone) {
  /* JupyterLab lays an output out as a table, which would grow to fit the longest line of a printout. */
  contain: inline-size;
  box-sizing: border-box; max-width: var(--pv-width); margin: 8px 0; padding: 16px var(--pv-gutter); overflow: visible;
  border-radius: 10px; box-shadow: inset 0 0 0 1px var(--pv-rule); color: var(--pv-ink); background: var(--pv-paper); font-family: var(--pv-font);

  @media screen and (width < 600px) { border-radius: 0; box-shadow: inset 0 1px var(--pv-rule), inset 0 -1px var(--pv-rule); }
}
.pv-panel .pv-canvas.pv-canvas { display: block; min-width: 0; color: var(--pv-ink); font-size: var(--pv-text); }
.pv-panel .pv-canvas > .widget-html-content { line-height: 1.5; }

/* A live panel hides its still. A saved one, whose widget is gone, shows the still and not an error. */
.jp-OutputArea-child:has(+ .jp-OutputArea-child .pv-panel):has(.pv-still) { display: none; }
.jp-OutputArea-child:has(.pv-still) + .jp-OutputArea-child:not(:has(.pv-panel)) { display: none; }
.pv-still p.pv-asleep { margin: 0 0 12px; font-size: var(--pv-caption); }
.pv-wake { margin-right: 6px; }

/* A restart marks the widgets as disconnected. After a shutdown or a lost server, the extension marks the panel. */
.pv-panel.pv-panel.jupyter-widgets-disconnected, .pv-panel.pv-panel.pv-stopped {
  &::before { content: "The kernel has stopped. To go on, choose Run ▸ Run All Cells."; display: block; margin: 0 0 8px; padding: 0; border: 0; background: none; font: italic var(--pv-caption) var(--pv-font); text-align: left; color: inherit; }
  & :is(.pv-controls, .pv-button, .pv-answer > .widget-text, .pv-answer > .widget-radio, .pv-writing, .pv-claim) { opacity: 0.45; pointer-events: none; }
}
.pv-panel .jupyter-widgets-disconnected::before { display: none; }

/* The stage holds the pictures and their caption, or a message in their place. */
.pv-panel .pv-stage { display: block; position: relative; margin-top: 8px; container-type: inline-size; }
.pv-stage .pv-problem { position: absolute; top: 0; left: 0; right: 0; }
.pv-meaning, .pv-picture .pv-paragraph { font-size: var(--pv-caption); }
.pv-blocks > div:has(> .pv-step, > .pv-paragraph) { flex: 1 1 100%; min-width: 0; }
div.pv-picture p.pv-paragraph { box-sizing: border-box; margin: 0; padding: 10px 14px; border-radius: var(--pv-corner); background: var(--pv-wash); user-select: all; }
/* Only the extension can copy, so only it shows the button. */
.pv-copy { display: none; margin-top: 8px; }

/* Text that grows and shrinks has room kept for it, so nothing below jumps while a slider moves. */
.pv-stage { --pv-lines: 2; }
.pv-wordy .pv-stage { --pv-lines: 3; }
.pv-stage .pv-meaning { min-height: calc(var(--pv-lines) * 1.5em); }
.pv-stage .pv-paragraph { min-height: 13.5em; }
@container (width < 700px) { .pv-stage .pv-meaning { min-height: calc((var(--pv-lines) + 1) * 1.5em); } .pv-stage .pv-paragraph { min-height: 19.5em; } }
@container (width < 520px) { .pv-stage .pv-meaning { min-height: calc(var(--pv-lines) * 3em); } .pv-stage .pv-paragraph { min-height: 27em; } }
`,""]),a.d(t,{},{A:n})},36(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A lesson's prose, in JupyterLab and on the site's cover. */
:is(.pv-open-lesson .jp-Notebook .jp-Cell .jp-RenderedMarkdown, .pv-prose) {
  box-sizing: border-box; max-width: var(--pv-width); margin: 0; padding: 0 var(--pv-gutter); border: 0; color: var(--pv-ink); font: var(--pv-text)/1.6 var(--pv-font); overflow-wrap: break-word;

  & :is(h1, h2, h3) { font-weight: 650; line-height: 1.2; letter-spacing: -0.01em; }
  & h1 { margin: 28px 0 16px; font-size: var(--pv-title); }
  & h2 { margin: 36px 0 12px; font-size: var(--pv-heading); scroll-margin-top: 16px; }
  & h3 { margin: 24px 0 8px; font-size: var(--pv-subheading); }
  & :is(p, ul, ol, details, blockquote, pre, table) { margin: 12px 0; }
  & :is(ul, ol) { padding-left: 1.5em; }
  & ol:is([start], :has(> li:nth-child(10))) { padding-left: 2em; }
  & li + li { margin-top: 4px; }
  & a:any-link { color: var(--pv-accent); text-decoration: underline; text-underline-offset: 0.15em; }
  & blockquote { padding: 0 0 0 14px; border-left: 3px solid var(--pv-edge); }
  & mjx-container[display="true"] { padding-left: 1.5em; text-align: left !important; }
  & summary { padding: 4px 0; color: var(--pv-accent); cursor: pointer; }
  & details[open] > summary { color: inherit; }

  & code { padding: 1px 4px; border-radius: 4px; color: inherit; background: var(--pv-wash); font: var(--pv-caption) var(--pv-code-font); overflow-wrap: anywhere; }
  & pre { padding: 10px 12px; border-radius: var(--pv-corner); background: var(--pv-wash); line-height: 1.35; overflow-x: auto; }
  & pre > code { padding: 0; font-size: var(--pv-label); white-space: pre; }

  & table { border-collapse: collapse; table-layout: auto; color: inherit; font-size: var(--pv-caption); line-height: 1.4; }
  & :is(thead, tbody tr, tbody tr:hover) { border: 0; background: none; }
  & :is(td, th) { padding: 7px 10px; border: 0; border-bottom: 1px solid var(--pv-rule); vertical-align: baseline; }
  & :is(td, th):not([align], [style]) { text-align: left; }
  & th { border-color: var(--pv-edge); vertical-align: bottom; }
  & tr > :first-child { padding-left: 0; }
  & tr > :last-child { padding-right: 0; }

  @media screen and (width < 600px) {
    & mjx-container[display="true"] { padding-left: 0; }
    & table { width: 100%; font-size: var(--pv-label); }
    & :is(td, th) { padding-inline: 4px; }
  }
}
`,""]),a.d(t,{},{A:n})},38(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* The whole design: prose, panels, controls, drawings and the strip take their look from these variables.
   palette.py reads the colours and the label size from here.

   Each family of pictures keeps its stylesheet beside its templates, and uses only these variables.
   Lessons follow the device's dark setting. Saved and printed pages are always light.
   Drawings are 340 px wide, so that two fit the column and one fits a phone without shrinking.
   A wider printout or table scrolls in its own box. tests/lessons/test_layout.py fails if anything else is clipped. */
:root {
  --pv-font: system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif;
  --pv-code-font: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;

  /* The type scale. Nothing is set smaller than a label. */
  --pv-label: 13px;
  --pv-caption: 14px;
  --pv-text: 16px;
  --pv-subheading: 18px;
  --pv-heading: clamp(21px, 5vw, 23px);
  --pv-title: clamp(26px, 6vw, 32px);

  /* The column holds two drawings and the gap between them. A panel's edge is one gutter outside it.
     On a phone the gutter shrinks before a drawing does. */
  --pv-drawing: 340px;
  --pv-gap: 40px;
  --pv-gutter: clamp(8px, (100vw - var(--pv-drawing)) / 3, 24px);
  --pv-width: calc(2 * var(--pv-drawing) + var(--pv-gap) + 2 * var(--pv-gutter));
  --pv-control: 32px;
  --pv-corner: 6px;

  /* The four cells, after Okabe and Ito's colour-blind-safe set, and the two colours for measures.
     Each stands out on light paper and on dark, so it is the same on both. */
  --pv-tp: #0a7cc0;
  --pv-fn: #d55500;
  --pv-fp: #e69f00;
  --pv-tn: #929daa;
  --pv-green: #008f6b;
  --pv-purple: #b45c92;

  --pv-page: #f7f7f5;
  --pv-paper: #ffffff;
  --pv-wash: #eff1f3;
  --pv-rule: #dde1e6;
  --pv-edge: #8793a0;
  --pv-ink: #1f2933;
  --pv-quiet: #52606d;
  --pv-accent: #00629c;
  --pv-accent-wash: #e9f3fa;
  --pv-good: #006b4e;
  --pv-caution: #7a5000;
  --pv-caution-wash: #fcf2d7;
  --pv-bad: #a83a00;
  --pv-bad-wash: #fdeee5;
}

/* JupyterLab sets this attribute, and follows the device. Printed pages and saved reports stay light. */
@media screen {
  [data-jp-theme-light="false"] {
    color-scheme: dark;
    --pv-page: #121519;
    --pv-paper: #1b2026;
    --pv-wash: #272e36;
    --pv-rule: #343d47;
    --pv-edge: #73808e;
    --pv-ink: #e4e8ec;
    --pv-quiet: #a7b2be;
    --pv-accent: #7cc0f0;
    --pv-accent-wash: #1c3141;
    --pv-good: #5fd0a8;
    --pv-caution: #efc469;
    --pv-caution-wash: #3a3018;
    --pv-bad: #ff9f6e;
    --pv-bad-wash: #3c261b;
  }
}

/* Room for a finger. */
@media screen and (width < 600px) {
  :root { --pv-control: 40px; }
}
`,""]),a.d(t,{},{A:n})},40(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* The table of counts, and a measure as a fraction of its cells. The cells' colours are in the markup, so they survive without this. */
.pv-picture.pv-picture .pv-counts {
  width: var(--pv-drawing); max-width: 100%; border-collapse: separate; border-spacing: 2px; table-layout: fixed;

  & caption { font-size: var(--pv-label); }
  & :is(td, th) { padding: 2px 5px; text-align: right; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; white-space: normal; }
  & th { font-size: var(--pv-label); font-weight: normal; line-height: 1.2; color: var(--pv-quiet); }
  & tr > :first-child { box-sizing: border-box; width: 60px; padding-inline: 0; text-align: left; }
  & tr:first-child th:last-child { width: 76px; }
  & tr > :last-child:not(.pv-cell) { padding-inline: 0; }
}
.pv-cell { height: 40px; line-height: 1.2; font-weight: bold; }
.pv-cell small { display: block; text-align: left; font-weight: normal; }
.pv-cell.pv-out { font-weight: normal; border-left: 4px solid transparent; outline: 1px dashed var(--pv-edge); outline-offset: -1px; }
.pv-cell.pv-counted { outline: 2px solid; outline-offset: -1px; }
.pv-counts + .pv-drawing { padding-top: 12px; }

.pv-fraction { display: flex; flex-direction: column; align-items: center; justify-content: center; width: var(--pv-drawing); max-width: 100%; height: 150px; font-size: var(--pv-caption); text-align: center; line-height: 2; }
.pv-fraction b { font-size: var(--pv-subheading); }
.pv-fraction span { padding: 2px 4px; border-radius: 3px; }
.pv-top { min-width: 60%; }
`,""]),a.d(t,{},{A:n})},42(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A derivation's steps are part of the prose. */
.jp-OutputArea-output ol.pv-steps { box-sizing: border-box; max-width: calc(var(--pv-width) - 2 * var(--pv-gutter)); margin: 4px var(--pv-gutter); color: var(--pv-ink); font: var(--pv-text)/1.6 var(--pv-font); }
:is(.pv-steps, .pv-picture) :is(sub, sup) { font-size: var(--pv-label); }

/* One step at a time, with room kept for the longest. */
.pv-step > p { min-height: 3em; }
.pv-formula { display: flex; align-items: center; box-sizing: border-box; min-height: 84px; padding: 6px 12px; border-radius: var(--pv-corner); }
.pv-formula + .pv-formula { background: var(--pv-wash); font-size: var(--pv-caption); }
@container (width < 520px) { .pv-step > p { min-height: 4.5em; } .pv-formula { min-height: 120px; } }

/* The one-page summary. It is printed smaller, to fit one sheet. */
.pv-summary { --pv-row: 2px; font-size: var(--pv-label); line-height: 1.3; }
.pv-picture.pv-picture .pv-summary table { width: 100%; }
.pv-page .pv-summary h2 { margin-top: 0.7em; }
.pv-summary dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 0 20px; margin: 0; }
.pv-summary dl > div { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 3px 0; border-bottom: 1px solid var(--pv-rule); }
.pv-summary :is(dd, ol) { margin: 0; }
.pv-summary dd { flex: none; }
@media print { .pv-page main:has(> .pv-summary) { max-width: none; zoom: 0.85; } }
@media screen and (width < 600px) { .pv-picture.pv-picture .pv-summary :is(td, th) { padding-inline: 3px; } }
`,""]),a.d(t,{},{A:n})},44(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A class's pages: papers to print, their key, feedback and the tutor's summary. */
.pv-item h3 { margin: 1.2em 0 0.2em; font-size: var(--pv-text); }
div.pv-picture p.pv-byline, .pv-byline, .pv-numbered { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 2em; }
.pv-numbered { padding-top: 0.6em; border-top: 1px solid var(--pv-rule); }
.pv-numbered span { font-size: var(--pv-label); font-weight: normal; color: var(--pv-quiet); }
.pv-working { margin: 10px 0; padding-left: 12px; border-left: 3px solid var(--pv-rule); }
.pv-keys { display: flex; flex-wrap: wrap; gap: 2px 24px; margin: 0.6em 0; padding: 8px 12px; list-style: none; background: var(--pv-wash); }
.pv-students td:first-child { width: 26%; }
.pv-problems td:first-child { width: 34%; }
:is(.pv-students, .pv-problems) td { overflow-wrap: anywhere; }
.pv-blocks.pv-charts { align-items: start; }

/* Room to answer on paper. */
.pv-blank { display: inline-block; flex: none; width: 200px; border-bottom: 1px solid var(--pv-quiet); }
.pv-to-fill { display: flex; align-items: baseline; gap: 16px; margin: 16px 0; }
.pv-to-fill :first-child { min-width: 240px; }
.pv-ruled { height: 30px; border-bottom: 1px solid var(--pv-edge); }
.pv-boxes { margin: 0.4em 0; padding-left: 1.6em; list-style: "☐  "; }
.pv-boxes li { margin: 0.3em 0; }

/* Printing. */
@page pv-printed { margin: 16mm; }
.pv-printed { page: pv-printed; }
/* leaves.js counts a paper's pages on screen, so it has its printed size there too. */
.pv-printed:has(~ script) { width: 205mm; zoom: 0.86; }
.pv-printed + .pv-printed { margin-top: 4em; break-before: page; }
.pv-page p.pv-running { display: none; margin: 0 0 6px; text-align: right; color: var(--pv-quiet); }
.pv-back { display: none; break-before: page; color: var(--pv-quiet); }
.pv-item, .pv-page :is(tr, .pv-exhibits, .pv-boxes, .pv-to-fill, .pv-solution) { break-inside: avoid; }
.pv-page .pv-broad { break-inside: auto; }
.pv-above, .pv-lead, .pv-numbered, .pv-numbered + p, .pv-feedback > p:has(+ .pv-exhibits) { break-after: avoid; }
@media print {
  .pv-back, .pv-page p.pv-running { display: block; }
  .pv-page main:has(> .pv-feedback) { max-width: none; zoom: 0.72; }
  .pv-printed { width: 205mm; zoom: 0.86; }
  .pv-printed + .pv-printed { margin-top: 0; }
}
`,""]),a.d(t,{},{A:n})},46(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* What a question shows. */
.pv-question-title { font-size: var(--pv-subheading); }
/* In a paper or in practice, the question's number is the heading. */
:is(.pv-page, .pv-panel:has(.pv-heading)) .pv-question-title { font-size: inherit; }
.pv-exhibits { display: flex; flex-wrap: wrap; gap: 0 var(--pv-gap); align-items: flex-start; }
.pv-exhibits > * { box-sizing: border-box; max-width: 100%; }
.pv-exhibit, .pv-picture.pv-picture .pv-exhibits > .pv-drawing { margin: 6px 0 12px; }
.pv-exhibit caption { font-weight: bold; }
.pv-picture.pv-picture .pv-exhibit th.pv-number { white-space: normal; vertical-align: bottom; }
.pv-picture.pv-picture :is(p.pv-lead, p.pv-point) { margin: 14px 0 4px; padding-top: 12px; border-top: 1px solid var(--pv-rule); }
.pv-lead { font-weight: bold; }

/* A tall printout has its explanation beside it. */
.pv-stage .widget-html-content:has(.pv-printout) { display: flex; flex-wrap: wrap; gap: 0 20px; }
.pv-stage .pv-blocks:has(.pv-printout) { max-width: 100%; }
.pv-stage .pv-blocks:has(.pv-printout) + .pv-meaning { flex: 1 1 260px; }

/* The boxes for the answers, each with its verdict beside it, or below if that is long. */
.pv-panel .pv-answer {
  flex-wrap: wrap; align-items: baseline; gap: 2px 16px; margin: 4px 0;

  & > .pv-canvas.pv-canvas { flex: 1 1 auto; max-width: 100%; font-size: var(--pv-caption); }
  /* The extension gives the length of the text. A box that outgrows its line moves below its label. */
  & > .widget-text { --pv-box: max(130px, var(--pv-length, 0) * 10px + 24px); flex: 0 1 calc(var(--pv-name, 220px) + 10px + var(--pv-box)); min-width: 0; align-items: baseline; }
  & > .widget-text > .widget-label { width: var(--pv-name, 220px); font-size: var(--pv-text); }
  & > .widget-text > input[type="text"] { flex-basis: var(--pv-box); }
  & > .widget-radio { flex: 1 1 100%; width: auto; min-width: 0; }
  & > .widget-radio > .widget-label { display: block; margin: 6px 0 2px; font-size: var(--pv-text); font-weight: 600; }
  & .widget-radio-box label { font-size: var(--pv-text); }

  &.pv-long-answer { --pv-name: 300px; }
  &.pv-formula-answer > .widget-text { flex-basis: 100%; }
  &.pv-formula-answer > .widget-text > .widget-label { width: auto; }
  &.pv-guess { --pv-name: 110px; }
  &.pv-guess > .widget-text { flex: 1 1 max(420px, 120px + var(--pv-box)); }
  &.pv-guess .widget-label { font-weight: 600; }

  /* On a phone every label is above its box. */
  @media screen and (width < 600px) {
    row-gap: 4px; margin-block: 6px;

    & > .widget-text { flex-grow: 1; }
    &.pv-answer.pv-answer > .widget-text > .widget-label { width: 100%; }
  }
}
.pv-panel p.pv-full { box-sizing: border-box; flex-basis: 100%; margin: 4px 0; font-size: var(--pv-caption); line-height: 1.5; }
.pv-panel .pv-in-steps { flex: 1 1 100%; margin: 2px 0 8px; padding-left: 12px; border-left: 3px solid var(--pv-rule); }
.pv-panel .pv-in-steps:has(> .pv-button) { align-items: flex-start; padding: 0; border: 0; }
.pv-panel .pv-in-steps.pv-in-steps :is(.pv-canvas, .widget-text > .widget-label) { font-size: var(--pv-caption); }

.pv-terms { font-size: var(--pv-caption); }
.pv-slip mark { padding: 0 3px; }
.pv-slip b { white-space: nowrap; }

/* A written answer, and its assessment. */
.pv-typed { white-space: pre-wrap; overflow-wrap: anywhere; }
.pv-response { padding: 8px 12px; border-radius: var(--pv-corner); background: var(--pv-wash); }
.pv-panel .pv-assessment { margin: 0 0 8px; }
.pv-examples { display: flex; flex-wrap: wrap; gap: 8px 12px; font-size: var(--pv-caption); }
div.pv-picture .pv-examples p { flex: 1 1 260px; margin: 0; padding: 8px 12px; border-radius: var(--pv-corner); background: var(--pv-wash); }
.pv-examples :is(b, i) { display: block; }
.pv-examples :first-child > b { color: var(--pv-good); }
.pv-examples :last-child > b { color: var(--pv-bad); }
.pv-examples i { margin-top: 2px; color: var(--pv-quiet); }
.pv-panel .pv-claim { width: auto; margin: 8px 0 2px; }
.pv-panel .pv-claim > select { flex-basis: 100%; }

/* Each part that was marked, with its answer and its verdict. */
.pv-picture.pv-picture .pv-marked :is(td, th) { vertical-align: baseline; }
.pv-marked tr > :first-child { width: 25%; }
.pv-marked tr > :nth-child(2):not(:last-child) { width: 19%; }
.pv-marked td { overflow-wrap: anywhere; }

/* On a phone, a step of a solution and a marked part each have their name on a line of its own. */
@media screen and (width < 600px) {
  .pv-picture.pv-picture table:is(.pv-solution, .pv-marked) {
    width: 100%;

    & tr { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 2px 12px; padding: 8px 0; border-bottom: 1px solid var(--pv-rule); }
    & tr > :is(td, th) { width: auto; min-width: 0; padding: 0; border: 0; }
    & tr > :is(td, th):first-child { width: 100%; font-weight: 600; }
    & tr:has(> th[scope="col"]), & thead { display: none; }
  }
  .pv-picture.pv-picture table.pv-marked tr > td { width: 100%; }
  .pv-picture.pv-picture table.pv-solution tr:has(> .pv-number) {
    & > th { flex: 1 1 0; }
    & > td:not(.pv-number) { order: 1; width: 100%; }
  }
  .pv-marked td:nth-child(2):not(:empty)::before { content: "Your answer: "; color: var(--pv-quiet); }
  .pv-exhibit, .pv-exhibit > table { width: 100%; }
  .pv-picture.pv-picture .pv-exhibit :is(td, th) { padding-inline: 4px; font-size: var(--pv-label); }
}
`,""]),a.d(t,{},{A:n})},48(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* Sitting a paper. The clock stays at the top of the window while a long question scrolls under it. */
.pv-panel .pv-clock-face.pv-clock-face { position: sticky; top: 0; z-index: 2; }
.jp-Cell :is(.jp-OutputArea, .jp-OutputArea-child, .jp-OutputArea-output):has(.pv-clock-face) { overflow: visible; }
.pv-has-clock .jp-WindowedPanel-outer { scroll-padding-top: 56px; }
div.pv-picture p.pv-clock { display: flex; justify-content: space-between; gap: 16px; margin: 0; padding: 6px 0; border-bottom: 1px solid var(--pv-rule); font-size: var(--pv-caption); }
.pv-clock > b { white-space: nowrap; }
/* A question's tab is an empty, half or full circle, by how much of it is answered. */
.pv-tab::after { content: " ○" / ", blank"; }
.pv-tab-begun::after { content: " ◐" / ", begun"; }
.pv-tab-answered::after { content: " ●" / ", answered"; }
.pv-tab-current { --pv-button-fill: var(--pv-ink); --pv-button-ink: var(--pv-paper); }
.pv-panel .pv-wraps { text-align: left; }
.pv-panel .pv-row.pv-time-up { padding: 0 12px 6px; border-left: 3px solid var(--pv-bad); }
.pv-panel .pv-time-up > .pv-canvas { flex: 1 1 240px; }

/* A paper that has been handed in. */
.pv-total { font-size: var(--pv-heading); }
.pv-reviewed { padding: 8px 0; border-top: 1px solid var(--pv-rule); }
.pv-reviewed > summary b { white-space: nowrap; }
.pv-reviewed .pv-question-title { display: none; }
.pv-panel .pv-own { padding-bottom: 6px; border: solid var(--pv-rule); border-width: 1px 0; }
`,""]),a.d(t,{},{A:n})},50(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* The first line of a screen. This animation changes nothing: common/heading.html takes the focus when it starts. */
@keyframes pv-appear { from { outline-offset: 0; } }
div.pv-picture p.pv-heading { margin: 16px 0 6px; font-size: var(--pv-subheading); font-weight: 650; line-height: 1.3; outline: none; animation: pv-appear 1ms; scroll-margin: 110px 0 260px; }
div.pv-picture p.pv-heading:first-child { margin-top: 4px; }
div.pv-picture p.pv-footer { margin: 12px 0 0; padding-top: 12px; border-top: 1px solid var(--pv-rule); font-size: var(--pv-caption); }
.pv-broad tr > :last-child:has(a) { width: 72px; }

.pv-grades { display: inline-flex; gap: 3px; vertical-align: middle; }
.pv-grades span { width: 20px; height: 20px; border-radius: 4px; box-shadow: inset 0 0 0 1px var(--pv-rule); font-size: var(--pv-label); line-height: 20px; text-align: center; }
.pv-grades .pv-right { color: var(--pv-paper); background: var(--pv-good); box-shadow: none; }
.pv-grades .pv-nearly { color: var(--pv-caution); background: var(--pv-caution-wash); }
.pv-grades .pv-missed { color: var(--pv-bad); background: var(--pv-bad-wash); }
.pv-lasted, .pv-done, .pv-found-good { color: var(--pv-good); font-weight: bold; }
.pv-needs-work, .pv-found-low { color: var(--pv-bad); }
.pv-not-tried { color: var(--pv-quiet); }
/* In a narrow window each objective takes two lines. */
.pv-objectives { container-type: inline-size; }
@container (width < 520px) {
  .pv-objectives tr { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; border-bottom: 1px solid var(--pv-rule); }
  .pv-objectives tr:first-child { display: none; }
  .pv-picture.pv-picture .pv-objectives .pv-list :is(th, td) { padding-inline: 0; border: 0; }
  .pv-objectives th { flex-basis: 100%; }
  .pv-objectives td:nth-child(3) { margin: 0 auto 0 12px; }
}

div.pv-picture p.pv-onward { display: flex; align-items: center; gap: 12px; margin: 2px 0 12px; }
.pv-onward .pv-go { flex: none; }
div.pv-picture ul.pv-checks { padding: 0; list-style: none; }
.pv-checks > li { padding: 6px 0; border-bottom: 1px solid var(--pv-rule); }
.pv-checks > li > b:first-child { display: block; }
details > .pv-checks { font-size: var(--pv-caption); }
.pv-picture.pv-picture .pv-course a { text-decoration-color: transparent; }
.pv-picture.pv-picture .pv-course a:hover { text-decoration-color: currentcolor; }
.pv-picture.pv-picture .pv-course tr.pv-here { background: var(--pv-accent-wash); box-shadow: -6px 0 var(--pv-accent-wash), 6px 0 var(--pv-accent-wash); }
/* On the one-hour route, a lesson's signpost hides its extra cells while its box is ticked. */
.pv-reading.pv-is-short .pv-extra { display: none; }
.pv-reading.pv-is-short .jp-Cell:first-child .jp-RenderedMarkdown::after { content: "You are on the one-hour route, so this is the short version, which takes less time. You can show the whole lesson at the end of the page."; font-style: italic; }

.pv-picture dl.pv-beside { display: flex; flex-wrap: wrap; gap: 12px var(--pv-gap); margin: 0; }
.pv-beside > div { flex: 1 1 240px; min-width: 0; padding-left: 12px; border-left: 3px solid var(--pv-rule); }
.pv-beside > :last-child { border-color: var(--pv-accent); }
.pv-picture .pv-beside :is(dt, dd) { float: none; width: auto; margin: 0; padding: 0; }
.pv-beside dt { font-weight: bold; }
`,""]),a.d(t,{},{A:n})},56(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`.pv-backup { box-sizing: border-box; width: min(520px, 100vw - 24px); padding: 20px var(--pv-gutter); border: 1px solid var(--pv-rule); border-radius: 10px; font: var(--pv-text)/1.5 var(--pv-font); color: var(--pv-ink); background: var(--pv-paper); }
.pv-backup::backdrop { background: #0008; }
.pv-backup h2 { margin: 0; font-size: var(--pv-heading); }
.pv-backup p { margin: 12px 0; overflow-wrap: anywhere; }
.pv-backup form { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 8px; }
.pv-backup-erase { --pv-button-fill: var(--pv-bad); --pv-button-ink: var(--pv-paper); }
.pv-backup-shared { padding-top: 12px; border-top: 1px solid var(--pv-rule); }
body:not(.pv-saved-offline) .pv-backup-offline { display: none; }
`,""]),a.d(t,{},{A:n})},54(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* The strip above a lesson. Its first and last words line up with the prose. */
.pv-bar { box-shadow: inset 0 -1px var(--pv-rule); background: var(--pv-paper); }
.pv-bar nav {
  --pv-inset: 8px;
  display: flex; flex-wrap: wrap; align-items: center; gap: 2px 0; box-sizing: border-box; max-width: var(--pv-width); margin: 0 auto;
  padding: 4px calc(var(--pv-gutter) - var(--pv-inset)) 5px; color: var(--pv-ink); font: var(--pv-label)/1.3 var(--pv-font);
}
.pv-bar button:not(.pv-bar-wake, .pv-bar-rescue) {
  height: var(--pv-control); padding: 0 var(--pv-inset); border: 0; border-radius: var(--pv-corner); color: var(--pv-accent); background: none; font: inherit; white-space: nowrap; cursor: pointer;

  &:hover, &[aria-expanded="true"] { background: var(--pv-accent-wash); }
}
.pv-bar-before::before, .pv-bar-after::after { content: ""; display: inline-block; width: 6px; height: 6px; margin: 0 4px 1px; border: solid; border-width: 2px 0 0 2px; rotate: -45deg; }
.pv-bar-after::after { rotate: 135deg; }
.pv-bar-sections { flex: 1 1 0; width: 0; height: var(--pv-control); margin-inline: 4px; padding-inline: 6px; border: 1px solid var(--pv-rule); border-radius: var(--pv-corner); color: inherit; background: var(--pv-paper); font: inherit; text-overflow: ellipsis; }
.pv-bar-tools { display: flex; margin-left: 4px; padding-left: 4px; border-left: 1px solid var(--pv-rule); }
.pv-bar-more { display: none; }

/* A message that will soon pass takes the place of the menu, so the page does not move. */
.pv-bar-waiting {
  & .pv-bar-status { flex: 1 1 0; margin-inline: 4px; color: var(--pv-quiet); line-height: 16px; text-align: center; }
  & .pv-bar-sections { display: none; }
}
/* A message that asks for something has a line to itself. */
.pv-bar-asking .pv-bar-status { order: 1; flex: 1 1 60%; padding: 4px var(--pv-inset); font-size: var(--pv-caption); font-weight: 600; }
.pv-bar-asking nav::after { content: ""; flex-basis: 100%; }
.pv-bar :is(.pv-bar-wake, .pv-bar-rescue) { order: 2; margin: 0 var(--pv-inset) 3px; }
.pv-bar-trouble { box-shadow: inset 0 -3px var(--pv-bad); }

/* A narrow window has arrows without words, and the tools on a second line when they are asked for. */
@media (width < 740px) {
  .pv-bar-more { display: block; }
  .pv-bar-tools { flex-basis: 100%; justify-content: space-between; margin: 0; padding: 0; border: 0; }
  .pv-bar-more[aria-expanded="false"] + .pv-bar-tools { display: none; }
}
@media (width < 600px) {
  .pv-bar nav button:is(.pv-bar-before, .pv-bar-after) { width: 36px; font-size: 0; }
  /* A phone zooms in on any control whose text is smaller. */
  .pv-bar-sections { margin: 0; font-size: var(--pv-text); }
}
`,""]),a.d(t,{},{A:n})},58(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* The tutor's desk. Its templates are in prevlib/pictures/desk. It is kept here, and not beside them, so that no saved page carries it. */

/* It needs room for two columns. The strip's backup is the learner's, and holds no gradebook. */
.pv-open-lesson.pv-has-desk { --pv-width: 1120px; }
.pv-open-lesson.pv-has-desk .pv-bar-sections { visibility: hidden; }
.pv-open-lesson.pv-has-desk .pv-bar-backup, .pv-desk .pv-desk-inert, .pv-desk .pv-at-once.pv-at-once.pv-at-once { display: none; }

.pv-desk.pv-desk .pv-desk-frame {
  container-type: inline-size;

  & :is(h2, h3, h4) { margin: 0; color: inherit; font-weight: 650; line-height: 1.25; }
  & h2 { font-size: var(--pv-heading); }
  & h3 { font-size: var(--pv-subheading); }
  & h4 { font-size: var(--pv-text); }
  & section > h3, & [data-of="doubts"] > h3, & .pv-desk-heading.pv-desk-heading { margin-top: 24px; }
  & section { min-height: 240px; padding-top: 8px; }
  & section:focus-visible:focus-visible { outline: none; }
  & small { display: block; color: var(--pv-quiet); font-weight: normal; }
  & code { font: var(--pv-label) var(--pv-code-font); color: inherit; background: var(--pv-wash); }
  & details { margin: 12px 0; }
  & summary { padding: 2px 0; color: var(--pv-accent); }
  & kbd { display: inline-block; box-sizing: border-box; min-width: 20px; padding: 0 4px; border: 1px solid var(--pv-edge); border-radius: 4px; color: var(--pv-quiet); background: var(--pv-paper); font: var(--pv-label)/18px var(--pv-font); text-align: center; }
  & progress { display: block; width: 100%; height: 6px; border: 0; border-radius: 3px; overflow: hidden; appearance: none; background: var(--pv-rule); }
  & progress::-webkit-progress-bar { background: var(--pv-rule); }
  & progress::-webkit-progress-value { background: var(--pv-accent); }
  & progress::-moz-progress-bar { background: var(--pv-accent); }

  /* The title, the state of the saved copy, and the four steps. */
  & header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: end; gap: 8px 24px; }
  & .pv-desk-title { min-width: 0; }
  & .pv-desk-saving { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; color: var(--pv-quiet); font-size: var(--pv-label); }
  & .pv-desk-unsaved > span { padding: 4px 8px; border-radius: var(--pv-corner); color: var(--pv-caution); background: var(--pv-caution-wash); }
  & nav { display: flex; margin: 12px 0 8px; border-bottom: 1px solid var(--pv-rule); }
  & nav button { flex: 1; margin-bottom: -1px; padding: 10px 4px; border: 0; border-bottom: 3px solid transparent; color: var(--pv-quiet); background: none; font: 600 var(--pv-text) var(--pv-font); cursor: pointer; }
  & nav button span { display: inline-block; width: 24px; margin-right: 4px; border-radius: 50%; background: var(--pv-wash); font-size: var(--pv-label); line-height: 24px; }
  & nav button:is(:hover, [aria-current="step"]) { color: var(--pv-accent); }
  & nav [aria-current="step"] { border-color: var(--pv-accent); }
  & nav [aria-current="step"] span { color: var(--pv-paper); background: var(--pv-accent); }
  @container (width < 480px) { & nav button span { display: none; } }

  /* Layout. */
  & .pv-desk-row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin: 8px 0; }
  & .pv-desk-grow { flex: 1 1 220px; min-width: 0; }
  & :is(.pv-desk-halves, .pv-desk-thirds) { display: grid; gap: 16px 24px; margin: 12px 0; grid-template-columns: minmax(0, 1fr); }
  @container (width > 720px) {
    & .pv-desk-halves { grid-template-columns: repeat(2, minmax(0, 1fr)); }
    & .pv-desk-uneven { grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); }
    & .pv-desk-thirds { grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 12px; }
  }
  & .pv-desk-rows { margin: 8px 0; padding: 0; list-style: none; }
  & .pv-desk-rows > li:not(.pv-desk-doubt) { margin: 0; border-bottom: 1px solid var(--pv-rule); }
  & .pv-desk-card { padding: 14px 16px; border: 1px solid var(--pv-rule); border-radius: 10px; font-size: var(--pv-caption); }
  & .pv-desk-drop { border: 2px dashed var(--pv-edge); }
  & .pv-desk-drop b { font-size: var(--pv-text); }
  & .pv-desk-empty { padding: 48px 0; }
  & .pv-desk-empty p { text-align: center; }
  & .pv-desk-scroll { max-height: 320px; overflow: auto; font-size: var(--pv-caption); }
  & .pv-desk-cells td { white-space: nowrap; }
  & .pv-desk-tiles { display: flex; flex-wrap: wrap; gap: 12px; margin: 16px 0; }
  & .pv-desk-tile { flex: 1 1 140px; padding: 10px 14px; border-radius: var(--pv-corner); background: var(--pv-wash); font-size: var(--pv-caption); }
  & .pv-desk-tile b { display: block; font-size: var(--pv-title); line-height: 1.2; }
  & .pv-desk-good b { color: var(--pv-good); }
  & .pv-desk-doubt { padding: 10px 14px; border-radius: var(--pv-corner); background: var(--pv-caution-wash); font-size: var(--pv-caption); overflow-wrap: anywhere; }
  & li.pv-desk-doubt, & li.pv-desk-doubt form { align-items: end; }
  & li.pv-desk-doubt form { margin: 0; }
  & li.pv-desk-doubt > .pv-desk-grow { align-self: center; }
  & p.pv-desk-message { margin: 8px 0; padding: 8px 12px; border-left: 3px solid var(--pv-accent); background: var(--pv-accent-wash); font: var(--pv-caption)/1.5 var(--pv-font); white-space: pre-line; }
  & p.pv-desk-message[role="alert"] { border-color: var(--pv-bad); background: var(--pv-bad-wash); }

  /* Controls. */
  & .pv-desk-link.pv-desk-link { min-height: 24px; padding: 0; border: 0; color: var(--pv-accent); background: none; text-align: left; }
  & .pv-desk-link:hover { text-decoration: underline; }
  & .pv-desk-strong.pv-desk-strong { font-size: var(--pv-text); font-weight: 600; }
  & .pv-desk-even.pv-desk-even { width: 68px; }
  & .pv-desk-chooser { position: relative; display: inline-block; }
  & .pv-desk-chooser input { position: absolute; inset: 0; width: 100%; opacity: 0; font-size: 0; cursor: pointer; }
  & .pv-desk-chooser:has(:focus-visible) { outline: 2px solid var(--pv-accent); outline-offset: 1px; }
  & :is(input:is([type="text"], [type="date"], [type="time"]), select, textarea) {
    box-sizing: border-box; min-width: 0; max-width: 100%; min-height: var(--pv-control); padding: 3px 8px; border: 1px solid var(--pv-edge); border-radius: var(--pv-corner);
    color: var(--pv-ink); background: var(--pv-paper); font: var(--pv-text)/1.4 var(--pv-font);

    &:disabled { border-color: var(--pv-rule); color: var(--pv-quiet); background: var(--pv-wash); }
    &[aria-invalid="true"] { border-color: var(--pv-bad); background: var(--pv-bad-wash); }
  }
  & :is(input:is([type="date"], [type="time"]), select) { height: var(--pv-control); }
  & .pv-desk-fields { display: flex; flex-wrap: wrap; align-items: end; gap: 8px 12px; margin: 8px 0; }
  & .pv-desk-fields > .pv-desk-field { flex: 1 1 135px; min-width: 0; }
  & .pv-desk-fields > .pv-desk-wide { flex: 2 1 220px; }
  & .pv-desk-field { display: flex; flex-direction: column; gap: 3px; }
  & .pv-desk-field > span { color: var(--pv-quiet); font-size: var(--pv-label); }
  & .pv-desk-card > .pv-desk-field { margin-bottom: 8px; }
  & .pv-desk-inline { display: flex; flex-flow: row wrap; align-items: center; gap: 6px; font-size: var(--pv-caption); }
  & .pv-desk-short input { width: 56px; text-align: right; }

  /* Setting: the bank, a specimen, and the editor. */
  & .pv-desk-offers { align-self: start; max-height: 640px; margin: 0; overflow-y: auto; }
  & .pv-desk-offers li { flex-wrap: nowrap; padding-right: 8px; }
  & .pv-desk-offers li[aria-current="true"] { background: var(--pv-accent-wash); box-shadow: inset 3px 0 var(--pv-accent); }
  & .pv-desk-offers .pv-desk-grow { padding: 8px 12px; border: 0; color: inherit; background: none; font: var(--pv-caption)/1.35 var(--pv-font); text-align: left; cursor: pointer; }
  & .pv-desk-offers b { color: var(--pv-good); }
  & .pv-desk-specimen { align-self: start; margin-bottom: 12px; padding: 4px 20px 8px; border-radius: 10px; box-shadow: inset 0 0 0 1px var(--pv-rule); overflow-x: auto; }
  & .pv-desk-stale { opacity: 0.35; }
  & .pv-desk-blank { display: block; width: 130px; height: var(--pv-control); border: 1px solid var(--pv-rule); border-radius: var(--pv-corner); }
  & .pv-desk-tall { width: auto; height: 72px; }
  & .pv-desk-options { list-style: "◯  "; }
  & .pv-desk-editor { display: grid; position: relative; border-radius: var(--pv-corner); background: linear-gradient(to right, var(--pv-wash) 40px, transparent 0); }
  & .pv-desk-editor > :is(.pv-desk-lines, textarea):not(#_) {
    grid-area: 1 / 1; box-sizing: border-box; min-width: 0; padding: 8px 8px 50px 48px; border: 1px solid var(--pv-edge); border-radius: var(--pv-corner); background: none;
    font: var(--pv-caption)/21px var(--pv-code-font); font-variant-ligatures: none;
  }
  & .pv-desk-editor textarea { position: relative; resize: none; overflow: hidden; }
  & .pv-desk-lines > div { position: relative; min-height: 21px; white-space: pre-wrap; overflow-wrap: break-word; }
  & .pv-desk-lines span { visibility: hidden; }
  & .pv-desk-lines > div::before { content: attr(data-line) / ""; position: absolute; left: -48px; width: 34px; color: var(--pv-quiet); font-size: var(--pv-label); text-align: right; }
  & .pv-desk-lines > .pv-desk-at-fault { background: var(--pv-bad-wash); box-shadow: 0 2px var(--pv-bad); }
  & .pv-desk-lines > .pv-desk-at-fault::before { color: var(--pv-bad); font-weight: bold; }
  & .pv-desk-lines p.pv-desk-message { position: absolute; z-index: 1; top: 100%; left: 0; box-sizing: border-box; width: 100%; margin: 2px 0 0; pointer-events: none; }
  @container (width > 720px) { & .pv-desk-lines p.pv-desk-message { top: -8px; left: calc(100% + 16px); width: calc(100% + 72px); margin: 0; box-shadow: 0 2px 8px #0003; } }

  /* Marking. */
  & .pv-desk-parts { display: flex; flex-wrap: wrap; gap: 6px; }
  & .pv-desk-parts [aria-pressed="true"] { --pv-button-fill: var(--pv-accent-wash); outline: 1px solid var(--pv-accent); font-weight: 600; }
  & .pv-desk-badge { padding: 1px 6px; border-radius: 9px; color: var(--pv-caution); background: var(--pv-caution-wash); font-size: var(--pv-label); }
  & .pv-desk-moves { margin-top: 16px; }
  & :is(.pv-desk-answer, .pv-desk-lines-kept) { white-space: pre-wrap; }
  & p.pv-desk-answer { min-height: 6em; padding: 14px 16px; border-radius: var(--pv-corner); background: var(--pv-wash); font-size: var(--pv-subheading); }
  & .pv-desk-verdicts { overflow-x: auto; }
  & .pv-desk-rubric { display: grid; gap: 6px; margin-top: 10px; }
  & .pv-desk-rubric button { display: flex; align-items: baseline; gap: 10px; padding: 10px 12px; border: 1px solid var(--pv-edge); border-radius: var(--pv-corner); color: inherit; background: none; font: inherit; text-align: left; cursor: pointer; }
  & .pv-desk-rubric button span { flex: 1; }
  & .pv-desk-rubric button::after { content: "✓" / ""; color: var(--pv-good); font-weight: bold; visibility: hidden; }
  & .pv-desk-rubric button:hover { border-color: var(--pv-accent); }
  & .pv-desk-rubric [aria-pressed="true"] { border-color: var(--pv-good); background: color-mix(in srgb, var(--pv-good) 12%, var(--pv-paper)); box-shadow: inset 0 0 0 1px var(--pv-good); }
  & .pv-desk-rubric [aria-pressed="true"]::after { visibility: visible; }
  & span.pv-desk-mark { flex-basis: 120px; color: var(--pv-quiet); text-align: right; }
  & .pv-desk-mark b { color: var(--pv-ink); font-size: var(--pv-subheading); line-height: 1; }
  & .pv-desk-comments { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 8px; }
  & .pv-desk-comments button::before { content: "+ " / ""; }
  & .pv-desk-comments button { text-align: left; }

  /* Releasing. */
  & .pv-desk-steps { counter-reset: step; }
  & .pv-desk-steps .pv-desk-row::before { counter-increment: step; content: counter(step) "."; font-weight: 650; }
  & .pv-desk-teach h2 { margin: 16px 0 6px; font-size: var(--pv-text); }
  & .pv-desk-teach table { width: 100%; }
}

.pv-desk [data-dropping] { border-radius: var(--pv-corner); outline: 2px dashed var(--pv-accent); outline-offset: 8px; background: var(--pv-accent-wash); }
`,""]),a.d(t,{},{A:n})},52(e,t,a){"use strict";var p=a(23),r=a.n(p),i=a(24),n=(a.n(i))()(r());n.push([e.id,`/* A lesson in JupyterLab. Its prose and panels are styled in prevlib/pictures. */
.pv-folded .lm-TabBar-addButton, .lm-TabBar .lm-TabBar-tab.pv-ahead.pv-ahead { display: none; }
.pv-folded #jp-main-dock-panel > .lm-TabBar { --jp-layout-color1: var(--pv-paper); --jp-layout-color2: var(--pv-wash); --jp-border-color1: var(--pv-rule); background: var(--pv-wash); }
/* In the browser edition a lesson is a page, with no tabs. JupyterLab gives the tab bar its min-height even when it is hidden. */
.pv-site.pv-folded #jp-main-dock-panel > .lm-TabBar { min-height: 0; max-height: 0; border: 0; visibility: hidden; }
.pv-folded #jp-main-dock-panel { padding: 0; }
.pv-folded #jp-main-dock-panel > .pv-reading { border-width: 0; }

/* The strip has the one button that wakes a lesson, and says when it has stopped. */
.pv-open-lesson .pv-asleep, .pv-open-lesson .pv-panel.pv-panel.pv-panel::before { display: none; }
.pv-copy.pv-copy { display: inline-block; }
/* Outputs above the window grow as they wake. Scroll anchoring, which JupyterLab turns off, keeps the text in place. */
.pv-open-lesson .jp-Notebook .jp-Cell { overflow-anchor: auto; }
.pv-no-code .jp-CodeCell.pv-locked .jp-Cell-inputWrapper, .pv-no-code .jp-CodeCell.pv-locked.jp-mod-noOutputs { display: none; }

/* With JupyterLab folded away, the notebook is one column on a plain page. */
.pv-reading .jp-Notebook {
  --jp-notebook-padding: 0px;

  &, & .jp-WindowedPanel-outer { padding: 0; background: var(--pv-page); }
  & .jp-WindowedPanel-viewport { padding: 0 0 32px; }
  & .jp-Cell { box-sizing: border-box; max-width: var(--pv-width); margin-inline: auto; padding: 0; background: none; box-shadow: none !important; }
  & :is(.jp-Collapser, .jp-InputPrompt, .jp-OutputPrompt, .jp-OutputArea-promptOverlay, .jp-cell-toolbar, .jp-Notebook-footer, .jp-InternalAnchorLink) { display: none; }
  & .jp-Cell :is(.jp-InputArea, .jp-OutputArea-child, .jp-Cell-outputWrapper) { margin: 0; padding: 0; border: 0; box-shadow: none; }
  & .jp-Cell :is(.jp-Cell-outputArea, .jp-OutputArea-child, .jp-OutputArea-output) { overflow: visible; }
  & .jp-Cell .jp-OutputArea-output { min-width: 0; max-width: 100%; margin: 0; padding: 0; }
  & .jp-Cell .jp-InputArea-editor { margin: 8px var(--pv-gutter); border-color: var(--pv-rule); border-radius: var(--pv-corner); background: var(--pv-wash); }
  & .cm-editor .cm-content { flex-shrink: 1; white-space: pre-wrap; }
  & .jp-Cell .jp-OutputArea-output.jp-RenderedText { box-sizing: border-box; padding: 0 var(--pv-gutter); overflow-x: auto; }
}
`,""]),a.d(t,{},{A:n})},24(e){"use strict";e.exports=function(e){var t=[];return t.toString=function(){return this.map(function(t){var a="",p=void 0!==t[5];return t[4]&&(a+="@supports (".concat(t[4],") {")),t[2]&&(a+="@media ".concat(t[2]," {")),p&&(a+="@layer".concat(t[5].length>0?" ".concat(t[5]):""," {")),a+=e(t),p&&(a+="}"),t[2]&&(a+="}"),t[4]&&(a+="}"),a}).join("")},t.i=function(e,a,p,r,i){"string"==typeof e&&(e=[[null,e,void 0]]);var n={};if(p)for(var o=0;o<this.length;o++){var s=this[o][0];null!=s&&(n[s]=!0)}for(var v=0;v<e.length;v++){var d=[].concat(e[v]);p&&n[d[0]]||(void 0!==i&&(void 0===d[5]||(d[1]="@layer".concat(d[5].length>0?" ".concat(d[5]):""," {").concat(d[1],"}")),d[5]=i),a&&(d[2]&&(d[1]="@media ".concat(d[2]," {").concat(d[1],"}")),d[2]=a),r&&(d[4]?(d[1]="@supports (".concat(d[4],") {").concat(d[1],"}"),d[4]=r):d[4]="".concat(r)),t.push(d))}},t}},23(e){"use strict";e.exports=function(e){return e[1]}},15(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(22),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},25(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(26),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},27(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(28),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},29(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(30),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},31(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(32),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},33(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(34),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},35(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(36),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},37(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(38),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},39(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(40),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},41(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(42),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},43(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(44),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},45(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(46),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},47(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(48),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},49(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(50),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},55(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(56),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},53(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(54),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},57(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(58),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},51(e,t,a){"use strict";a.r(t);var p=a(16),r=a.n(p),i=a(17),n=a.n(i),o=a(18),s=a.n(o),v=a(19),d=a.n(v),l=a(20),c=a.n(l),h=a(21),u=a.n(h),g=a(52),b={};b.styleTagTransform=u(),b.setAttributes=d(),b.insert=s().bind(null,"head"),b.domAPI=n(),b.insertStyleElement=c(),r()(g.A,b);let x=g.A&&g.A.locals?g.A.locals:void 0;a.d(t,{},{default:x})},16(e){"use strict";var t=[];function a(e){for(var a=-1,p=0;p<t.length;p++)if(t[p].identifier===e){a=p;break}return a}function p(e,p){for(var r={},i=[],n=0;n<e.length;n++){var o=e[n],s=p.base?o[0]+p.base:o[0],v=r[s]||0,d="".concat(s," ").concat(v);r[s]=v+1;var l=a(d),c={css:o[1],media:o[2],sourceMap:o[3],supports:o[4],layer:o[5]};if(-1!==l)t[l].references++,t[l].updater(c);else{var h=function(e,t){var a=t.domAPI(t);return a.update(e),function(t){t?(t.css!==e.css||t.media!==e.media||t.sourceMap!==e.sourceMap||t.supports!==e.supports||t.layer!==e.layer)&&a.update(e=t):a.remove()}}(c,p);p.byIndex=n,t.splice(n,0,{identifier:d,updater:h,references:1})}i.push(d)}return i}e.exports=function(e,r){var i=p(e=e||[],r=r||{});return function(e){e=e||[];for(var n=0;n<i.length;n++){var o=a(i[n]);t[o].references--}for(var s=p(e,r),v=0;v<i.length;v++){var d=a(i[v]);0===t[d].references&&(t[d].updater(),t.splice(d,1))}i=s}}},18(e){"use strict";var t={};e.exports=function(e,a){var p=function(e){if(void 0===t[e]){var a=document.querySelector(e);if(window.HTMLIFrameElement&&a instanceof window.HTMLIFrameElement)try{a=a.contentDocument.head}catch(e){a=null}t[e]=a}return t[e]}(e);if(!p)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");p.appendChild(a)}},20(e){"use strict";e.exports=function(e){var t=document.createElement("style");return e.setAttributes(t,e.attributes),e.insert(t,e.options),t}},19(e,t,a){"use strict";e.exports=function(e){var t=a.nc;t&&e.setAttribute("nonce",t)}},17(e){"use strict";e.exports=function(e){if("u"<typeof document)return{update:function(){},remove:function(){}};var t=e.insertStyleElement(e);return{update:function(a){var p,r,i;p="",a.supports&&(p+="@supports (".concat(a.supports,") {")),a.media&&(p+="@media ".concat(a.media," {")),(r=void 0!==a.layer)&&(p+="@layer".concat(a.layer.length>0?" ".concat(a.layer):""," {")),p+=a.css,r&&(p+="}"),a.media&&(p+="}"),a.supports&&(p+="}"),(i=a.sourceMap)&&"u">typeof btoa&&(p+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(i))))," */")),e.styleTagTransform(p,t,e.options)},remove:function(){var e;null===(e=t).parentNode||e.parentNode.removeChild(e)}}}},21(e){"use strict";e.exports=function(e,t){if(t.styleSheet)t.styleSheet.cssText=e;else{for(;t.firstChild;)t.removeChild(t.firstChild);t.appendChild(document.createTextNode(e))}}},13(e,t,a){let p=a(14);p.keys().sort((e,t)=>e.split("/").at(-1)<t.split("/").at(-1)?-1:1).forEach(p),a(51),a(53),a(55),a(57)}}]);