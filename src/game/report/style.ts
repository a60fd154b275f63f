import { Markup } from './markup.ts';

/** In the pages' colours, with the reader's own fonts so that the report needs no other file. */
export const STYLE = new Markup(`
:root { --panel: #121b2e; --line: #26354f; --muted: #a3b1cc; --yellow: #ffd21f; color-scheme: dark }
* { box-sizing: border-box; min-width: 0; print-color-adjust: exact }
body { margin: 0; color: #f5f7fb; font: 16px/1.45 system-ui, sans-serif; overflow-wrap: break-word;
  background: radial-gradient(110% 30rem at 50% 0, #16264a, transparent) no-repeat #080d18 }
main { display: grid; gap: 1.25rem; max-width: 68rem; margin: auto; padding: clamp(.75rem, 3vw, 2rem) }
h1, h2, h3, p, figure { margin: 0 }
h1, h2 { font-style: italic; font-weight: 800; text-transform: uppercase }
h2 { margin-bottom: .75rem; font-size: 1.3rem; letter-spacing: .02em }
h3, th, .eyebrow { color: var(--muted); font-size: .75rem; font-weight: 600; letter-spacing: .05em; text-transform: uppercase }
h3 { padding: 1rem 0 .4rem }
header { display: grid; gap: .75rem; text-align: center }
h1 { display: grid; grid-template-columns: 1fr 1fr; gap: .4rem; font-size: clamp(1.1rem, 3.4vw, 2.1rem); line-height: 1.1 }
h1.title { display: block }
a { color: var(--yellow) }
h1 > span { display: flex; align-items: center; justify-content: space-between; gap: .2em .6em; padding: .5em .7em;
  border-bottom: .25em solid var(--team); background: var(--panel); text-align: left }
h1 > span + span { flex-direction: row-reverse; text-align: right }
h1 b { flex: none; font-size: 2.2em; font-weight: 900 }
section { padding: 1.1rem; border-top: 3px solid #36486c; background: var(--panel) }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem 3rem }
.scrolls { overflow-x: auto }
.scrolls > svg { display: block; min-width: 44rem; margin-bottom: 1rem }
table { width: 100%; border-collapse: collapse; font-size: .92rem; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--line); text-align: left }
.figure { text-align: right }
.figure + :not(.figure) { padding-left: 2rem }
td.figure { white-space: nowrap }
.play { display: grid; grid-template-columns: 2.2rem 1fr auto; gap: .75rem; padding: .6rem .5rem;
  border-top: 1px solid var(--line); break-inside: avoid }
.play.scored { background: #ffd21f14; box-shadow: inset 3px 0 var(--yellow) }
.play > b { font-variant-numeric: tabular-nums; white-space: nowrap }
.muted, .play > span { color: var(--muted) }
.rules { color: var(--muted); font-size: .8rem }
.remark { color: var(--yellow); font-size: .92rem }
.pictures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: .75rem; margin-top: .6rem }
figure { cursor: zoom-in }
figure:focus { grid-column: 1 / -1; cursor: default }
img { display: block; width: 100%; height: auto }
figcaption { padding: .4rem .6rem; background: #1e2b46; font-size: .85rem }
figcaption b { text-transform: capitalize }
footer { color: var(--muted); font-size: .85rem; text-align: center }
@media (width < 30rem) { section { padding: .7rem } table { font-size: .85rem } th { font-size: .65rem; letter-spacing: 0 } th, td { padding-inline: .3rem } }
`);
