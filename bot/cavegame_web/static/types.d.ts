// What the server sends: `page.py`, `messages.py` and `cavegame/touch/` say what each field means.

export type XY = [number, number];
export type Rect = [left: number, top: number, width: number, height: number];
/** A picture's address. */
export type Art = string;

export type Sprite = { art: Art; box: Rect };
export type Piece = {
  id: number;
  at: XY;
  sprite: Sprite;
  radius: number;
  label: string;
  tag: string;
  colour: string;
};
export type Stroke = "move" | "throw" | "clash" | "word";
export type Mark = { stroke: Stroke; start: XY; end: XY; colour: string; text: string; ghost: Sprite | null };
export type Reach = { at: XY; radius: number; label: string; measure: Sprite | null; walk: boolean };
export type Target = { piece: number; odds: string; words: string };
export type Spot = { box: Rect; label: string };
export type Handle = { piece: number; reach: Reach[]; spots: Spot[]; targets: Target[] };
export type Layout = {
  alt: string;
  backdrop: Sprite;
  pieces: Piece[];
  marks: Mark[];
  handles: Handle[];
  action: Rect | null;
};

export type Walk = { type: "walk"; piece: number; to: XY };
export type Fly = {
  type: "fly";
  piece: number;
  target: number;
  missile: Sprite;
  hit: boolean;
  pointed: boolean;
};
export type Tumble = { type: "tumble"; piece: number };
export type Face = { art: Art; label: string };
export type Dice = { type: "dice"; faces: Face[] };
export type Hands = { type: "hands"; fists: Art[]; shown: Face[] };
export type Beat = Walk | Fly | Tumble | Dice | Hands;
export type Moment = { key: string; caption: string; beats: Beat[] };

export type Act = { type: "act"; name: string; args: unknown[] };
export type Goto = { type: "goto"; path: string };
export type Does = Act | Goto | { type: "print" };
export type Button = {
  label: string;
  does: Does;
  emoji: string;
  tone: "plain" | "go" | "bright" | "chosen" | "danger";
  hint: string;
  art: Art | null;
};
export type Option = { key: string; label: string; emoji: string; hint: string };
export type Field = {
  label: string;
  kind: "text" | "lines" | "code" | "file";
  value: string;
  most: number;
};

export type Text = { type: "text"; text: string; tone: "plain" | "heading" | "big" | "quiet" | "warning" };
export type Row = { type: "row"; buttons: Button[] };
export type Menu = {
  type: "menu";
  label: string;
  options: Option[];
  does: Act;
  chosen: string | null;
  hint: string;
};
export type Form = { type: "form"; fields: Field[]; button: Button };
export type Picture = { type: "picture"; art: Art; alt: string };
export type Grid = { type: "grid"; caption: string; head: string[]; rows: string[][] };
export type Clock = { type: "clock"; label: string; due: number };
export type Board = {
  type: "board";
  key: string;
  layout: Layout;
  moments: Moment[];
  picked: number | null;
  pick: Act | null;
  give: Act | null;
  tray: Piece[];
};
export type Card = { type: "card"; title: string; blocks: Block[]; folded: boolean };
export type Block = Text | Row | Menu | Form | Picture | Grid | Clock | Board | Card;

export type Page = {
  title: string;
  look: "plain" | "child" | "projector";
  say: string;
  board: Board | null;
  main: Block[];
  dock: Block[];
  bar: Button[];
};

export type Reply =
  | { type: "done"; text: string }
  | { type: "refused"; text: string }
  | { type: "confirm"; text: string; button: Button }
  | { type: "file"; name: string; data: string };
export type Message =
  | { type: "welcome"; now: number }
  | { type: "shown"; path: string; page: Page }
  | { type: "farewell"; text: string }
  | Reply;

/** Asks for an action, and tells the person the reply. It gives whether it was done, and never throws. */
export type Send = (act: Act, ...more: unknown[]) => Promise<boolean>;

/** Something on the page that is kept, and shown again with new data. */
export type Part<T> = { element: Element; show(data: T): unknown; destroy?(): void };
