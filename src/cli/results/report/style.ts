/** The replay page's colours, in the reader's own fonts. */
export const STYLE = `
:root {
  --ink: #2a2019; --faded: #66563f; --paper: #fdf9ec; --tint: #f3ead0; --line: #ddd0aa; --link: #17566f;
  --alarm: #a3260f; --alarm-tint: #fbe3d9; --ahead: 0 114 178; --behind: 213 94 0;
  color-scheme: light dark; color: var(--ink); background: var(--paper);
  font: 16px / 1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; text-size-adjust: 100%;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --ink: #f4ecd6; --faded: #b4b5a8; --paper: #14252f; --tint: #1c3340; --line: #34505f; --link: #8fcdea;
    --alarm: #ffb09c; --alarm-tint: #4a2219; --ahead: 86 180 233;
  }
}
* { box-sizing: border-box; min-width: 0; margin: 0; padding: 0; }
body { overflow-wrap: anywhere; }
header, main { padding: 1.5rem max(1rem, 50% - 26rem); }
header { color: #fbf3dc; background: #0e1b23; border-bottom: 3px solid #d9b76a; }
main { display: grid; gap: 2.25rem; }
h1, h2 { font-family: Georgia, serif; line-height: 1.2; }
h1 { font-size: 1.9rem; color: #d9b76a; }
h2 { font-size: 1.3rem; margin-bottom: .5rem; }
ol { list-style: none; }
a { color: var(--link); }
small, .aside, .number { color: var(--faded); font-size: .85rem; font-weight: 400; }
.aside, .note { margin: .6rem 0; }
mark { display: inline-block; padding: .05em .4em; border-radius: 4px; color: var(--alarm); background: var(--alarm-tint); font-size: .85rem; font-weight: 600; }
.warning { padding: 1rem; border: 2px solid var(--alarm); border-radius: 6px; background: var(--alarm-tint); }
.warning h2 { color: var(--alarm); }
.warning p + p { margin-top: .4rem; }
.note, blockquote { padding: .1rem 0 .1rem .8rem; border-left: 3px solid #d9b76a; }
pre { margin-top: .8rem; padding: .8rem; border-radius: 6px; background: var(--tint); white-space: pre-wrap; user-select: all; }
code { font: .9em ui-monospace, monospace; }

.ratings li { display: grid; grid-template-columns: 15rem 7.5rem 1fr; gap: 0 1.25rem; align-items: center; border-bottom: 1px solid var(--line); }
.ratings small, .matrix small { display: block; }
.ratings li > :not(.plot) { padding: .5rem 0; }
.score { text-align: right; }
.score b { font-size: 1.35rem; line-height: 1.1; }
.plot { position: relative; align-self: stretch; min-height: 1.6rem; margin: 0 7px; print-color-adjust: exact; }
.plot i { position: absolute; top: 50%; }
.plot .anchor { top: 0; bottom: 0; border-left: 1px dashed var(--faded); }
.bar { height: 8px; margin-top: -4px; border-radius: 4px; background: rgb(var(--ahead) / .45); }
.dot { width: 14px; height: 14px; margin: -7px; border: 2px solid var(--paper); border-radius: 50%; background: rgb(var(--ahead)); }

table { border-collapse: collapse; }
th, td { padding: .4rem .6rem; text-align: right; }
th { font-weight: 600; }
th[scope=row] { padding-left: 0; text-align: left; }
th[scope=col] { color: var(--faded); font-size: .85rem; vertical-align: bottom; }
td { white-space: nowrap; }
.scrolls { overflow-x: auto; }
.matrix th { min-width: 5.2rem; max-width: 12rem; }
.matrix td, .matrix th[scope=col] { text-align: center; }
.matrix td { border: 2px solid var(--paper); line-height: 1.2; }
.matrix td small { color: inherit; font-size: .75rem; }
.matrix tr > :first-child { position: sticky; left: 0; background: var(--paper); }
.conduct { width: 100%; }
.conduct th[scope=col] { overflow-wrap: normal; }
.conduct tr, dl div, details { border-bottom: 1px solid var(--line); }
dl div { display: flex; justify-content: space-between; gap: 1rem; padding: .35rem 0; }
dl div:last-child { border: 0; }
dd { flex: none; max-width: 60%; text-align: right; }
summary { padding: .65rem 0; color: var(--link); font-weight: 600; cursor: pointer; }

.matches > li { display: grid; grid-template-columns: 1.8rem 1fr auto; gap: .5rem; align-items: center; padding: .4rem 0; border-top: 1px solid var(--line); }
.finish { display: flex; flex-wrap: wrap; column-gap: .3em; }
.finish li + li::before { content: "› "; color: var(--faded); }
.won { font-weight: 700; }
.links a { display: inline-block; padding: .65rem .4rem; }

@media (max-width: 640px) {
  .ratings li { grid-template-columns: 1fr auto; padding-bottom: .3rem; }
  .links { display: grid; text-align: right; }
  .links a { padding: .5rem 0 .5rem .4rem; }
  .plot { grid-column: 1 / -1; }
  .matrix th { min-width: 4.6rem; max-width: 7rem; padding-inline: .2rem; font-size: .85rem; }
  .conduct thead { display: none; }
  .conduct tr { display: grid; grid-template-columns: repeat(3, 1fr); gap: .2rem .5rem; padding: .6rem 0; }
  .conduct th { grid-column: 1 / -1; padding: 0; }
  .conduct td { padding: 0; text-align: left; }
  .conduct td::before { content: attr(data-label); display: block; color: var(--faded); font-size: .8rem; }
}
`;
