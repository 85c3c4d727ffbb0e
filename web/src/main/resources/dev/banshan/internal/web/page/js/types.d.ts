// What the server sends, and what the parts of the page pass to each other. Integers are strings.
/// <reference types="codemirror/addon/edit/matchbrackets" />

interface Part {
  game: string;
  at: string[];
  /** Its rows, where the state is not itself the board. */
  board?: string[];
}

interface Move {
  text: string;
  /** The text in each language, except in an answer. */
  texts?: Record<Address["lang"], string>;
  gain?: string;
  to: Part[];
}

interface Answer {
  position?: Part[];
  first?: "left" | "right";
  outcome: "win" | "loss" | "draw" | "unknown";
  status: "proved" | "checked" | "none";
  method: "formula" | "search" | "table" | "pattern" | "sum" | "quotient" | "none";
  class?: "L" | "R" | "P" | "N";
  value?: string;
  valueShortened?: string;
  temperature?: string;
  mean?: string;
  thermograph?: { left: Corner[]; right: Corner[] };
  grundy?: string;
  score?: string;
  turns?: string;
  moveCount?: string;
  explanation: string;
  moves: Move[];
  guess?: Omit<Answer, "position">;
}

/** A bend in a thermograph's wall. `x` is from the mean, and the unit is the game's temperature. */
interface Corner {
  value: string;
  temperature: string;
  x: number;
  y: number;
}

interface Exercise extends Answer {
  drawn: Part[];
}

interface Variable {
  name: string;
  depth: number;
  letters?: string;
}

/** A game. `tree` names its parent list, and `tokens` the numbers and lists that hold its vertices. */
interface Shape {
  name: string;
  title: string;
  builtIn: boolean;
  shipped: boolean;
  source: string;
  description: string;
  usage: string;
  convention: "normal" | "misere" | "score";
  flips: boolean;
  hasQuotient: boolean;
  sorts: boolean;
  state: Variable[];
  parameters: Variable[];
  inputs?: Variable[];
  tree?: string;
  tokens?: string[];
}

/** A game, and either the position that the values name, with its games, or the problem with them. */
interface Reading extends Shape {
  values: string;
  position?: Part[];
  games?: Shape[];
  goal?: string;
  partisan?: boolean;
  problem?: string;
}

interface Axis {
  index: number;
  from: string;
  count: number;
}

/** One letter and one number a cell, with the first axis running fastest. */
interface Cells {
  letters: string;
  numbers: string[];
}

/** A position's letter and number. `nimber` says that the number is a Grundy value. */
interface Mark {
  letter: string;
  number: string;
  nimber: boolean;
}

/** Numbers to add in binary columns, each with what it stands for. */
interface Columns {
  formula: string;
  modulus: string;
  sources: string[];
  numbers: string[];
}

/** It has a period, or else holds up `to` some heap. */
interface Quotient {
  generators: string[];
  relations: string[];
  losses: string[];
  heaps: (string | null)[];
  period?: string;
  preperiod?: string;
  to?: string;
}

interface Finding {
  status: "proved" | "checked";
  claim: string;
  details: string[];
  account: string[];
  here: { outside?: boolean; outcome?: Result; working?: string[]; columns?: Columns[] };
  quotient?: Quotient;
}

/** `program` says that there is one for a single position, and `adds` one for sums. */
interface Discovery {
  status: Answer["status"];
  findings: Finding[];
  notes: string[];
  certificate?: string;
  program: boolean;
  adds: boolean;
}

/** A request for a pattern. `about` stands for the rules and how they are played. */
interface Search {
  about: string;
  fixed: string[];
  openings: boolean;
  sums: boolean;
  time?: number;
}

/** An empty text stands for the usual one. */
interface JudgeFormat {
  emit: string;
  ends: string;
  input: string;
  win: string;
  loss: string;
  print: string;
  opening: boolean;
  heaps: boolean;
}

type Result = "win" | "loss" | "draw";

/** `key` is that of the subject that the match began from. */
interface MatchRecord {
  id: string;
  key: string;
  computerStarts: boolean;
  history: Move[];
}

/** A step of a match. It has `moves` when the human is to move, and `result` at the end. */
interface Step {
  played?: Move;
  guessed?: boolean;
  illegal?: string;
  hint?: string;
  why?: string;
  best?: Move;
  result?: Result;
  review?: string;
  /** What the player to move adds at the end of a scoring game. */
  payoff?: string;
  prompt?: string;
  moves?: Move[];
  more?: boolean;
}

interface Progress {
  progress: string;
  done: string;
  total: string;
}

interface Routes {
  "page/solve": Answer;
  "page/pattern": Discovery;
  "page/games": { games: { name: string; title: string; builtIn: boolean }[] };
  "page/read": Reading;
  "page/picture": Cells;
  "page/options": { moves: Move[]; more: boolean; marks: Mark[]; parts: Mark[] };
  "page/program": {
    program?: string;
    problem?: string;
    sampleInput?: string;
    sampleOutput?: string;
  };
  "page/play": Step;
  "page/exercises": { exercises: Exercise[] };
}

/** What the address holds. Typed `rules` take the place of the `game`. */
interface Address {
  view: string;
  game: string;
  rules?: string;
  values?: string;
  misere: boolean;
  first?: "right";
  sheet?: string;
  questions?: string;
  lesson?: string;
  lang: "en" | "zh";
}

/** Rules that the user typed, with the position that they were left at. */
type Draft = { rules: string } & Partial<Pick<Address, "values" | "misere" | "first">>;

/** A position that exists, with the fields that name it in a request. */
interface Subject {
  /** The same however the position is spelled. */
  key: string;
  ask: { game?: string; rules?: string; values: string; misere: boolean; first?: "right" };
  game: Reading;
  position: Part[];
}

/** Goes to another position: by a "move" the turn passes, and a run of "keys" is one step. */
type MoveTo = (values: string, how?: "move" | "keys") => void;

interface View {
  element: HTMLElement;
  /** It is `outdated` while what has been typed since cannot be read. */
  show(subject: Subject, outdated: boolean): void;
  /** Cancels its work, as it leaves the screen. */
  stop(): void;
}

/** What a board is drawn from. It is inert when there are no moves. */
interface Scene {
  game: Reading;
  position: Part[];
  start?: Part[];
  history?: Move[];
  moves?: Move[];
  play?(move: Move): void;
}

/** A move in one part of a sum, with what it leaves of that part. */
interface PartMove {
  move: Move;
  left: Part[];
}

/** One part of a position. `past` has it at each turn up to now, and `history` the moves if it is alone. */
interface Sight {
  part: Part;
  shape: Shape;
  alone: boolean;
  options: PartMove[];
  past: Part[];
  history: Move[];
}

/** The places to click for a move, those that it changes, and those that may be clicked first. */
interface Way {
  move: Move;
  clicks: string[];
  marks?: string[];
  starts?: string[];
}

/** Makes a place in a drawing, which is a button if some way uses it. */
type Spot = (
  id: string,
  className: string,
  label: string,
  ...children: (Node | string | false)[]
) => HTMLElement;

/** A drawing of one part, which is nothing for a part of a sum that is used up. */
interface Figure {
  kind: "board" | "list" | "numbers";
  ways: Way[];
  /** The values that it does not show. */
  notes?: string[];
  draw(spot: Spot): HTMLElement | undefined;
}

/** Gives nothing for a part of another kind, or one that is too large. */
type Drawer = (sight: Sight) => Figure | undefined;

/** Where a picture's cells lie, in pixels. */
interface Layout {
  width: number;
  height: number;
  cell: number;
  columns: number;
  /** Whether later rows are higher, as on a map. */
  upward: boolean;
  corner(index: number): [number, number];
  labels: SVGElement[];
  /** The heap size to write in a cell, where there is room. */
  name?(index: number): string;
}
