// The shapes that the page's modules share. Python writes `Deck`; see ../page.py.

export type XY = [number, number];

export interface Deck {
  /** Names this deck's progress in the browser's storage. */
  key: string;
  /** The names under which the first pages stored it. */
  formerKeys: string[];
  /** Whether the title is the designer's own. */
  titled: boolean;
  title: string;
  author: string;
  copyright: string;
  /** A data: address, or nothing. */
  logo: string;
  /** How many positions a hint may search. */
  hintLimit: number;
  locale: string;
  words: Record<string, string | Record<string, string>>;
  cards: Card[];
  /** What the looks of several cards have in common, such as a board. */
  shared: object[];
  /** The names to pick from, which may be none. Only a room's page has the list. */
  names: string[] | null;
}

export interface Card<Puzzle = unknown, Look = unknown> {
  number: number;
  title: string;
  /** Its title in the deck, which `title` may translate. */
  deckTitle: string;
  kind: string;
  fingerprint: string;
  /** Stays the same when the card is shifted, turned or mirrored. */
  shape: string;
  /** The name of the drawing that carries its number. */
  badge: string;
  /** All that the rules need, in the keys of a JSON deck. */
  puzzle: Puzzle;
  /** What its family needs to show it. */
  look: Look;
  /** Which of the deck's `shared` is added to its look when the page starts. */
  shared: number;
  band?: string;
  best?: Cost;
  /** How many moves are left at a long card's crux. */
  leftAtCrux?: number;
  unsolvable?: boolean;
}

/** Less time is better, and then fewer moves. Time is 0 on a card with no clock. */
export interface Cost {
  moves: number;
  time: number;
}

/** A sentence for the player, and the things on the board that it is about. */
export interface Remark<Marks> {
  words: string;
  marks: Marks;
}

/** A move as data, in the form of `steps` in `rivercross solve --json`. */
export type Step = Record<string, unknown>;

export interface Rules<Position, Move, Marks> {
  first: Position;
  won(position: Position): boolean;
  moves(position: Position): Move[];
  refusal(position: Position, move: Move): Remark<Marks> | null;
  /** The move must be legal. */
  after(position: Position, move: Move): Position;
  /** Equal for equal positions. */
  key(position: Position): string;
  time(move: Move): number;
  step(move: Move): Step;
  move(step: Step): Move;
}

/** What a scene may ask of the screen around it. */
export interface Host<Position, Move, Marks> {
  game: import("./game.js").Game<Position, Move, Marks>;
  film: import("./film.js").Film;
  hiker: string;
  friend: string;
  /** Makes the move, or shows why not. */
  play(move: Move): void;
  say(words: string): void;
  refuse(remark: Remark<Marks>): void;
}

export interface Scene<Position, Move, Marks> {
  picture: SVGSVGElement;
  /** The card's own rules and buttons. */
  extras: HTMLElement[];
  readonly instructions: string;
  /** Draws the game's position at rest. */
  show(): void;
  /** Acts out the move that has just been made. */
  act(before: Position, move: Move, done: () => void): void;
  /** Points at things, and says which for a screen reader. */
  mark(marks: Marks | null, tone: "hint" | "refusal"): string;
  /** Whether the player has picked the piece that is marked. */
  holds(marks: Marks): boolean;
  /** Lets go of whatever would spoil the move that is marked. */
  putBackAllBut(marks: Marks): void;
  /** Tells a screen reader of the move that has just been made. */
  narrate(move: Move): string;
  celebrate(): void;
  resize(width: number, height: number): void;
}

export interface Lesson {
  /** A lesson is shown unasked only once for each name. */
  name: string;
  title: string;
  steps: { words: string; picture: SVGElement[]; ashore?: boolean }[];
}

export interface Family<Puzzle, Look, Position, Move, Marks> {
  rules(card: Card<Puzzle, Look>): Rules<Position, Move, Marks>;
  /** The aim, the piece and the move, given a best way to the win. */
  hints(game: import("./game.js").Game<Position, Move, Marks>, path: Move[]): Remark<Marks>[];
  /** A hint at where these moves lead. */
  foresee(game: import("./game.js").Game<Position, Move, Marks>, moves: Move[]): Remark<Marks>;
  scene(card: Card<Puzzle, Look>, host: Host<Position, Move, Marks>): Scene<Position, Move, Marks>;
  lesson(card: Card<Puzzle, Look>, hiker: string, friend: string): Lesson;
  /** A cost in words: "3 moves". */
  count(cost: Cost, card: Card<Puzzle, Look>): string;
  cheer(card: Card<Puzzle, Look>): string;
}

export type AnyFamily = Family<unknown, unknown, unknown, unknown, unknown>;

/** One thing that a player did, so many seconds into an attempt. */
export interface Action {
  at: number;
  move?: Step;
  undo?: boolean;
  hint?: number;
}

export interface Attempt {
  id: string;
  player: string;
  fingerprint: string;
  /** In milliseconds since 1970. */
  began: number;
  seconds: number;
  log: Action[];
  /** None until it is won. */
  stars: number;
  restarted: boolean;
  rating: number;
  comment: string;
}

/** A card as it was when it was played. */
export interface PlayedCard {
  shape: string;
  number: number;
  title: string;
  puzzle: object;
  /** The fingerprints of the cards around it. */
  beside: string[];
}

export interface Player {
  id: string;
  /** Tells apart players who have no nickname, or the same one. */
  number: number;
  nickname: string;
  hiker: string;
  lessons: string[];
  /** How a room's host knows them, and by fingerprint the stars that they have won there on any device. */
  codeAtHost?: string;
  starsAtHost?: Record<string, number>;
}
