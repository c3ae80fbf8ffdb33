// As the board's rules, these have no quote or angle bracket. They are in a layer, so any rule of a page's wins.
const STYLES = `
@layer gridgames {
.gridgames-layout { display: grid; gap: 12px; max-width: var(--gridgames-width, 560px); }
.gridgames-panel { display: flex; flex-direction: column; gap: 10px; min-width: 0; }
.gridgames-layout :is(h2, p) { margin: 0; overflow-wrap: anywhere; white-space: pre-wrap; }
.gridgames-layout h2 { font-size: 1.125em; }
.gridgames-row, .gridgames-stepper { display: flex; flex-wrap: wrap; gap: 6px; }
.gridgames-row:empty { display: none; }
:is(.gridgames-row, .gridgames-stepper) .gridgames-button { flex: auto; }
.gridgames-button[aria-disabled=true] { opacity: 0.45; }
.gridgames-stepper svg { width: 22px; fill: none; stroke: currentcolor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round; }
.gridgames-error { color: var(--gridgames-blunder, #c5221f); }
[data-verdict=blunder] { --gridgames-verdict: var(--gridgames-blunder, #c5221f); }
[data-verdict=inaccuracy] { --gridgames-verdict: var(--gridgames-inaccuracy, #9a5b00); }
[data-verdict=best] { --gridgames-verdict: var(--gridgames-best, #1a7336); }
h2[data-verdict] { color: var(--gridgames-verdict); }

.gridgames-players { display: flex; gap: 8px; --gridgames-outline: #888; }
.gridgames-players [data-player] { display: flex; flex: 1 1 0; align-items: center; gap: 6px; min-width: 0; }
.gridgames-players svg { flex: none; font-size: 1.5em; }
.gridgames-players circle:not([fill=none]) { stroke-width: 6; }
.gridgames-name { display: grid; flex: 1; min-width: 0; }
.gridgames-name small { white-space: nowrap; }
.gridgames-name * { overflow: hidden; text-overflow: ellipsis; }
.gridgames-clock { font-variant-numeric: tabular-nums; }
.gridgames-clock[data-running] { font-weight: 700; }
.gridgames-clock[data-low] { color: var(--gridgames-blunder, #c5221f); }

.gridgames-moves { position: relative; display: grid; grid-template-columns: 1fr 1fr; align-content: start; max-height: 16em; overflow-y: auto; }
.gridgames-moves button { padding: 4px 8px; border: 0; background: none; color: var(--gridgames-verdict, inherit); font: inherit; text-align: start; cursor: pointer; }
.gridgames-moves button[aria-current=true] { background: var(--gridgames-accent, #1b66c9); color: var(--gridgames-on-accent, #fff); }
.gridgames-moves small { display: inline-block; min-width: 2em; }
.gridgames-moves :is(p, div) { grid-column: 1 / -1; margin: 0; padding: 2px 8px; font-size: 0.875em; white-space: pre-wrap; }
.gridgames-moves div { border-inline-start: 2px solid #8888; }
.gridgames-moves div p { display: inline; padding: 0 4px; font-size: 1em; }
.gridgames-moves div button { padding-inline: 4px; }
.gridgames-moves div small { min-width: 0; }

.gridgames-graph { position: relative; flex: none; height: 84px; direction: ltr; forced-color-adjust: none; }
.gridgames-graph :is(svg, input) { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; }
.gridgames-graph svg { border-radius: 4px; background: #8883; box-shadow: 0 0 0 1px #8888; }
.gridgames-graph :is(path, polyline) { fill: none; stroke: #777; vector-effect: non-scaling-stroke; }
.gridgames-graph [data-cursor] { stroke: #2f8bf5; stroke-width: 3; }
.gridgames-graph i { position: absolute; width: 8px; height: 8px; margin: -4px; border-radius: 50%; background: #e69f00; box-shadow: 0 0 0 1.5px #fff, 0 0 0 2.5px #222; }
.gridgames-graph i[data-verdict=blunder] { border-radius: 1px; background: #d01818; rotate: 45deg; }
.gridgames-graph input { opacity: 0; cursor: pointer; appearance: none; }
.gridgames-graph input::-webkit-slider-thumb { width: 1px; appearance: none; }
.gridgames-graph input::-moz-range-thumb { width: 1px; border: 0; }
.gridgames-graph:has(:focus-visible) { outline: 3px solid var(--gridgames-accent, #1b66c9); outline-offset: 2px; }

.gridgames-fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(9em, 1fr)); gap: 3px 10px; }
.gridgames-field { display: grid; align-content: start; gap: 3px; min-width: 0; }
.gridgames-fields .gridgames-field { grid-row: span 3; grid-template-rows: subgrid; margin-bottom: 6px; }
.gridgames-fields label { align-self: end; }
.gridgames-field :is(input, select, textarea) { box-sizing: border-box; width: 100%; }
.gridgames-notes { display: grid; grid-template-columns: 1fr 8.5em; gap: 8px; }
.gridgames-lines { min-height: 4.5em; margin: 0; padding: 0; line-height: 1.5; list-style: none; }
.gridgames-lines li { overflow: hidden; text-overflow: ellipsis; white-space: pre; }
.gridgames-legend span { margin-inline-end: 0.7em; }
.gridgames-legend b { display: inline-block; width: 1.2em; border: 1.5px solid; border-radius: 50%; line-height: 1.05; text-align: center; }
.gridgames-summary { display: flex; align-items: center; justify-content: space-between; gap: 8px; }
.gridgames-panel progress { flex: 1; }
.gridgames-form { display: grid; gap: 12px; }
}
@media (forced-colors: active) {
  .gridgames-moves button[aria-current=true] { outline: 2px solid Highlight; outline-offset: -2px; }
}
`;

/** React 19 puts these in the head, once. */
export function Styles() {
  return (
    <style href="gridgames-parts" precedence="gridgames">
      {STYLES}
    </style>
  );
}
