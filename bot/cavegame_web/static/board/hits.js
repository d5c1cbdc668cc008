// What a finger meant to touch.

import { between, clamp, distance, holds, middle } from "./shapes.js";

/** @import { Handle, Layout, Piece, XY } from "../types.js" */

// How far off a touch can be, in pixels. What is not expected takes less, to leave room for the places by it.
export const FINGER = 24;
const FINGERTIP = 9;

/**
 * From a place to the line between a piece's feet and its head.
 * @param {Piece} piece
 * @param {XY} to
 */
function gap({ at, sprite }, to) {
  const [x, y] = middle(sprite.box).map((half) => 1.5 * half);
  const share = ((to[0] - at[0]) * x + (to[1] - at[1]) * y) / (x * x + y * y || 1);
  // Where figures overlap, the feet decide.
  return distance(between(at, [at[0] + x, at[1] + y], clamp(share, 0, 1)), to) + distance(at, to) / 50;
}

/**
 * The nearest piece that is touched.
 * @param {readonly Piece[]} pieces
 * @param {XY} at
 * @param {number} scale
 * @param {(piece: Piece) => boolean} isExpected
 */
export function pieceAt(pieces, at, scale, isExpected) {
  /** @param {Piece} piece */
  const slack = (piece) => Math.max(piece.radius, (isExpected(piece) ? FINGER : FINGERTIP) / scale);
  const touched = pieces.filter((piece) => piece.radius > 0 && gap(piece, at) <= slack(piece));
  return touched.sort((a, b) => gap(a, at) - gap(b, at)).at(0);
}

/**
 * The piece or the place that is meant, by someone with a figure in hand.
 * @param {Layout} layout
 * @param {Handle | undefined} handle
 * @param {XY} at
 * @param {number} scale
 * @returns {Piece | XY}
 */
export function goalAt({ pieces }, handle, at, scale) {
  const spot = handle?.spots.find(({ box }) => holds(box, at));
  // A tall figure's head can be in the square behind him.
  const near = spot ? pieces.filter((piece) => holds(spot.box, piece.at)) : pieces;
  const piece = pieceAt(near, at, scale, (each) => Boolean(targetOf(handle, each)));
  if (spot)
    return piece && (targetOf(handle, piece) || piece.id === handle?.piece) ? piece : middle(spot.box);
  return piece ?? at;
}

/**
 * @param {Handle | undefined} handle
 * @param {Piece} piece
 */
export function targetOf(handle, piece) {
  return handle?.targets.find((target) => target.piece === piece.id);
}
