// Text and not a CSS file, so that the package needs no bundler set-up. It has no quote or angle bracket, which
// React 18 would escape on a server. `:where` gives the outer rule no weight, so that any rule of a page's wins.
export const STYLES = `
:where(.gridgames-board) { position: relative; width: 100%; max-width: min(var(--gridgames-width, 560px), var(--gridgames-height, 99999px) * var(--gridgames-shape)); direction: ltr; user-select: none; -webkit-user-select: none; }
.gridgames-board svg { display: block; width: 100%; height: auto; }
.gridgames-board [role=grid] { position: absolute; display: flex; flex-direction: column; }
.gridgames-board :is([role=row], [role=gridcell]) { display: flex; flex: 1 1 0; min-width: 0; min-height: 0; }
.gridgames-board [role=grid] button {
  all: unset; flex: 1; min-width: 0; border-radius: 12%; cursor: pointer;
  touch-action: manipulation; -webkit-tap-highlight-color: transparent;
}
.gridgames-board [role=grid] button[aria-disabled=true] { cursor: default; }
.gridgames-board [role=grid] button:focus-visible {
  outline: 3px solid var(--gridgames-focus, #fff); outline-offset: -3px; box-shadow: 0 0 0 2px #111418;
}
.gridgames-board [role=grid] svg { opacity: 0.5; pointer-events: none; }
.gridgames-other-moves { position: absolute; inset: 0; display: grid; place-content: center; pointer-events: none; }
.gridgames-other-moves button { padding: 0.6em 1.4em; font: inherit; pointer-events: auto; }
.gridgames-announcement { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (prefers-reduced-motion: no-preference) {
  .gridgames-board [data-layer=pieces] circle { transition: fill 0.3s; }
  .gridgames-falling [data-last] { animation: gridgames-fall calc(0.12s + var(--gridgames-fall) * 0.04s) ease-in; }
  .gridgames-falling :is([data-layer=last] *, [data-layer=win]) { animation: gridgames-wait calc(0.12s + var(--gridgames-fall) * 0.04s) step-end; }
}
@keyframes gridgames-fall { from { transform: translateY(calc(var(--gridgames-fall) * -100px)); } }
@keyframes gridgames-wait { from { opacity: 0; } }

@media (forced-colors: active) {
  .gridgames-board {
    --gridgames-board: Canvas; --gridgames-cell: Canvas;
    --gridgames-lines: CanvasText; --gridgames-text: CanvasText; --gridgames-outline: CanvasText; --gridgames-forbidden: CanvasText;
    --gridgames-last: Highlight; --gridgames-win: Highlight; --gridgames-mark: LinkText; --gridgames-focus: Highlight;
  }
}
`;
