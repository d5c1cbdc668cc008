// What shows which figures can be moved, and what the one in hand can do.

import { targetOf } from "./hits.js";
import { carriedMark, measureMark, oddsMark, reachCircle, reachLabel, ring, spotMark } from "./marks.js";
import { distance, middle, svg } from "./shapes.js";

/** @import { Layout, Piece, Reach, XY } from "../types.js" */

export class Aids {
  under = svg("g", { class: "aids" });
  over = svg("g", { class: "aids" });

  /**
   * @param {Layout} layout
   * @param {Piece | undefined} held
   * @param {XY | null} aim
   * @param {boolean} isCarried
   */
  draw({ backdrop, pieces, handles, marks }, held, aim, isCarried) {
    const handle = handles.find((each) => each.piece === held?.id);
    const { reach = [], spots = [] } = handle ?? {};
    this.under.replaceChildren(...spots.map(spotMark), ...reach.map(reachCircle));
    const planned = marks.find((mark) => mark.stroke !== "word" && `${mark.start}` === `${held?.at}`)?.end;
    const towards = aim ?? planned ?? middle(backdrop.box);
    const used = inUse(reach, aim);
    const measured = [used, ...reach].find((each) => each?.measure);
    this.over.replaceChildren();
    if (measured) this.under.append(measureMark(measured, towards));
    if (used) this.over.append(reachLabel(used, towards));
    if (held && aim && isCarried) this.over.append(carriedMark(held, aim, handle ? held.at : aim));
    for (const piece of pieces) {
      const target = targetOf(handle, piece);
      if (target?.odds) this.over.append(oddsMark(target, piece));
      if (target) this.under.append(ring(piece, "target"));
      else if (piece === held) this.under.append(ring(piece, "picked"));
      else if (handles.some((each) => each.piece === piece.id)) this.under.append(ring(piece, "ready"));
    }
  }
}

/**
 * The shortest reach that comes to the finger, since all of them at once would hide the table.
 * @param {Reach[]} reaches
 * @param {XY | null} aim
 */
function inUse(reaches, aim) {
  const shortestFirst = [...reaches].sort((a, b) => a.radius - b.radius);
  return shortestFirst.find(({ at, radius }) => !aim || distance(at, aim) <= radius) ?? shortestFirst.at(-1);
}
