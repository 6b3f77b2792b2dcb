// Lays a print's HTML out as sheets of paper, in a shadow root that keeps its styles to itself.
import { applyStyles, fontsLoaded } from "./print-html.js";

/**
 * @typedef {object} Preview
 * @property {string} css
 * @property {string} body
 * @property {{width: number, height: number, margin: number, foot: number}} paper  In millimetres.
 * @property {string} caption
 */

const PIXELS_A_MM = 96 / 25.4;

/**
 * A part that flows is set in columns, each the size of a page's text, and a sheet shows one.
 * @param {Preview["paper"]} paper
 */
function layoutFor({ width, height, margin, foot }) {
  return `
    html {
      display: grid; gap: 12px; padding: 12px; background: none; text-size-adjust: none;
      grid-template-columns: repeat(auto-fill, minmax(var(--least-page-width), 1fr));
    }
    .paper {
      position: relative; aspect-ratio: ${width} / ${height}; overflow: clip;
      background: var(--true-white); box-shadow: 0 1px 4px var(--shadow);
    }
    .paper > body {
      position: absolute; width: ${width}mm; transform-origin: 0 0; scale: var(--scale);
    }
    .paper section { margin: 0; break-before: auto; }
    .paper section:not(.sheet) { width: auto; padding: 0; }
    .paper section.runs-on { margin-top: 6mm; }
    .flow {
      margin: ${margin}mm; height: ${height - margin - foot}mm;
      column-width: ${width - 2 * margin}mm; column-gap: ${2 * margin}mm; column-fill: auto;
    }`;
}

/**
 * Each run of sections starts a sheet.
 * @param {string} html
 */
function runsIn(html) {
  const model = document.createElement("template");
  model.innerHTML = html;
  /** @type {Element[][]} */
  const runs = [];
  for (const section of model.content.children) {
    if (runs.length && section.matches(".runs-on")) runs[runs.length - 1].push(section);
    else runs.push([section]);
  }
  return runs;
}

/**
 * @param {Element[]} run  It is copied.
 * @param {number} offset  Of the column to show, in millimetres.
 */
function sheetOf(run, offset = 0) {
  const content = document.createElement("div");
  content.append(...run.map((section) => section.cloneNode(true)));
  if (!run[0]?.matches(".sheet")) content.className = "flow";
  content.style.translate = `${-offset}mm`;
  applyStyles(content);
  const sheet = document.createElement("div");
  sheet.className = "paper";
  sheet.role = "img";
  const body = sheet.appendChild(document.createElement("body"));
  content.ariaHidden = "true";
  body.append(content);
  return { sheet, content };
}

/**
 * @param {HTMLElement} desk
 * @param {Element[]} run
 * @param {number} width  Of the paper.
 */
function addSheets(desk, run, width) {
  const wouldBeABack = desk.children.length % 2 === 1;
  if (wouldBeABack && run[0].matches(".recto")) desk.append(sheetOf([]).sheet);
  const { sheet, content } = sheetOf(run);
  desk.append(sheet);
  const columns = Math.round(content.scrollWidth / (width * PIXELS_A_MM));
  for (let column = 1; column < columns; column += 1) {
    desk.append(sheetOf(run, column * width).sheet);
  }
}

/** @type {ResizeObserver | undefined} */
let fitting;

/**
 * @param {HTMLElement} desk
 * @param {number} width  Of the paper.
 */
function keepToScale(desk, width) {
  fitting?.disconnect();
  fitting = new ResizeObserver(([{ contentRect }]) => {
    desk.style.setProperty("--scale", String(contentRect.width / (width * PIXELS_A_MM)));
  });
  fitting.observe(desk.children[0]);
}

/**
 * @param {HTMLElement} host
 * @param {Preview} preview
 * @returns {Promise<number>}  How many sheets there are.
 */
export async function showSheets(host, { css, body, paper }) {
  await fontsLoaded();
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  styles.replaceSync(`html { all: initial; } ${css} ${layoutFor(paper)}`);
  root.adoptedStyleSheets = [styles];
  const { scrollTop } = host;
  const desk = document.createElement("html");
  root.replaceChildren(desk);
  for (const run of runsIn(body)) addSheets(desk, run, paper.width);
  for (const [place, sheet] of [...desk.children].entries()) sheet.ariaLabel = `Page ${place + 1}`;
  keepToScale(desk, paper.width);
  host.scrollTop = scrollTop;
  return desk.children.length;
}
