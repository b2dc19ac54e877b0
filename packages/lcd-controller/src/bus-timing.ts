import type { BusLimits } from './limits.js';
import { Hd44780Violation, requireGap, type Rule } from './violation.js';

/** The levels on a display's pins. */
export interface Pins {
  readonly rs: boolean;
  readonly rw: boolean;
  readonly e: boolean;
  /** DB7 to DB0, or on a 4-bit bus DB7 to DB4 as a number from 0 to 15. */
  readonly data: number;
}

/** Checks the setup, width and hold of each pulse on E. */
export class BusTiming {
  readonly #limits: BusLimits;
  #pins: Pins | undefined;
  #selectChanged = -Infinity;
  #dataChanged = -Infinity;
  #rose = -Infinity;
  #fell = -Infinity;
  #wasWrite = false;

  constructor(limits: BusLimits) {
    this.#limits = limits;
  }

  /** Returns the edge on E, if any. A pin that changes along with it has no setup or hold. */
  observe(time: number, pins: Pins): 'rise' | 'fall' | undefined {
    const before = this.#pins ?? { ...pins, e: false };
    this.#pins = { ...pins };
    const check = (rule: Rule & keyof BusLimits, what: string, since: number): void =>
      requireGap(rule, what, since, time, this.#limits[rule]);
    const [rises, falls] = [pins.e && !before.e, before.e && !pins.e];

    if (falls) {
      this.#fell = time;
      this.#wasWrite = !before.rw;
      check('PWEH', 'the pulse on E', this.#rose);
      if (this.#wasWrite) check('tDSW', 'the setup of the data before E fell', this.#dataChanged);
    }
    if (pins.rs !== before.rs || pins.rw !== before.rw) {
      if (pins.e && before.e) {
        throw new Hd44780Violation('tAH', time, 'RS or R/W changed while E was high');
      }
      check('tAH', 'the hold of RS and R/W after E fell', this.#fell);
      this.#selectChanged = time;
    }
    if (pins.data !== before.data) {
      if (this.#wasWrite) check('tH', 'the hold of the data after E fell', this.#fell);
      this.#dataChanged = time;
    }
    if (rises) {
      check('tAS', 'the setup of RS and R/W before E rose', this.#selectChanged);
      check('tcycE', 'the time from one rise of E to the next', this.#rose);
      this.#rose = time;
      return 'rise';
    }
    return falls ? 'fall' : undefined;
  }
}
