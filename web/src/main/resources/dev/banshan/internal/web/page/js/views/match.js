import { Stored } from "../stored.js";
import { language } from "../words.js";

const MOST_KEPT = 8;

/** The latest match on each of the last few positions. */
const records = new Stored("matches", /** @type {MatchRecord[]} */ ([]), "sessionStorage");

/** A match as far as it has gone. The server knows the rules; this only keeps the record. */
export class Match {
  /** @type {Step} the server's latest word on the position; empty while it is awaited */
  step = {};

  /**
   * @param {Subject} subject
   * @param {Omit<MatchRecord, "key">} record
   */
  constructor(subject, { id, computerStarts, history }) {
    this.subject = subject;
    this.id = id;
    this.computerStarts = computerStarts;
    /** @type {Move[]} */
    this.history = history.map((move) => ({
      ...move,
      text: move.texts?.[language()] ?? move.text,
    }));
  }

  /**
   * @param {Subject} subject
   * @param {boolean} computerStarts
   */
  static begin(subject, computerStarts) {
    return new Match(subject, { id: crypto.randomUUID(), computerStarts, history: [] });
  }

  /**
   * The match of the browser's present step, or else the last from this position, or a new one.
   * @param {Subject} subject
   */
  static resume(subject) {
    const all = records.get();
    const record = [history.state?.match, ...all].find((each) => each?.key === subject.key);
    return record
      ? new Match(subject, record)
      : Match.begin(subject, all[0]?.computerStarts ?? false);
  }

  /** Keeps it, and returns what a step of the browser's history holds. */
  save() {
    const {
      id,
      computerStarts,
      history,
      subject: { key },
    } = this;
    const match = { id, key, computerStarts, history };
    const played = records
      .get()
      .filter((each) => each.key !== key && each.history.length > Number(each.computerStarts));
    records.set([match, ...played].slice(0, MOST_KEPT));
    return { match };
  }

  get position() {
    return this.history.at(-1)?.to ?? this.subject.position;
  }

  /** The fields of a request about it. */
  get fields() {
    const history = this.history.map(({ text, gain, to }) => ({
      text,
      gain,
      to: to.map(({ game, at }) => ({ game, at })),
    }));
    return { ...this.subject.ask, computerStarts: this.computerStarts, history };
  }

  /** @param {number} index a move's place in the history, or its length for the next */
  isHumans(index) {
    return (index % 2 === 0) !== this.computerStarts;
  }

  get humanToMove() {
    return this.isHumans(this.history.length);
  }

  /** Where the players differ, the one whose moves the human has. */
  get side() {
    return (this.subject.ask.first === "right") === this.computerStarts ? "left" : "right";
  }

  get humanHasMoved() {
    return this.history.length > Number(this.computerStarts);
  }

  /** Takes back the human's last move, and any reply to it. */
  undo() {
    this.history.length -= this.humanToMove ? 2 : 1;
  }

  /**
   * What a side has gained in a scoring game.
   * @param {boolean} human
   */
  total(human) {
    const own = this.history.filter((_, index) => this.isHumans(index) === human);
    const payoff = BigInt(this.humanToMove === human ? (this.step.payoff ?? 0) : 0);
    return String(own.reduce((sum, move) => sum + BigInt(move.gain ?? 0), payoff));
  }
}
