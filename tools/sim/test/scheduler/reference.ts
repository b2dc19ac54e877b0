// docs/scheduler.md, read as plainly as can be: generators for processes, a nanosecond at a time,
// and mixer.v as arithmetic. It shares no code with the library.

export const periods = { fast_clk: 10, slow_clk: 14 };

/** Runs a program of programs.ts, and returns its trace. */
export function referenceTrace({ warmUp, processes }) {
  const pins = { a: 0, b: 0, fast: 1, slow: 2 };
  const mix = () => pins.fast ^ pins.slow ^ (pins.a * 16 + pins.b);
  const flag = () => mix() % 4 === 0;
  const trace = [];
  const box = [];
  let [time, eventIsSet] = [0, false];
  let [ready, reads, waits] = [[], [], []];

  function tick() {
    time++;
    if (time % 10 === 5) pins.fast = (5 * pins.fast + pins.b * 16 + pins.a + 1) % 256;
    if (time % 14 === 7) pins.slow = (13 * pins.slow + pins.a * 16 + pins.b + 3) % 256;
  }

  /** The end of the clock's n-th next cycle. */
  const after = (n, period) => (n === 0 ? time : (Math.floor(time / period + 0.5) + n) * period);

  function endWaits(isOver) {
    const over = waits.filter(isOver);
    waits = waits.filter((wait) => !over.includes(wait));
    ready.push(...over.map(({ process, answer }) => [process, answer]));
    return over.length > 0;
  }

  const wake = (channel) => endWaits((wait) => wait.channel === channel && (wait.answer = true));

  function* perform(action, period) {
    const limit = () => after(action.maxCycles, period);
    switch (action.kind) {
      case 'set':
        return void (pins[action.port] = action.value);
      case 'get':
        return yield { read: mix };
      case 'step':
        return void (yield { until: after(action.cycles, period) });
      case 'apply': {
        yield { read: mix };
        const results = [];
        for (const value of action.values) {
          pins.a = value;
          yield { until: after(1, period) };
          results.push(yield { read: mix });
        }
        return results.join();
      }
      case 'waitUntil':
        return (yield { watch: flag, until: limit() }) ? 'met' : 'timeout';
      case 'waitForChange': {
        const before = yield { read: () => pins.slow };
        return (yield { watch: () => pins.slow !== before, until: limit() }) ? 'met' : 'timeout';
      }
      case 'sample':
        return (yield { gate: action.gated ? flag : () => true, until: limit() }) ?? 'timeout';
      case 'put':
        box.push(action.value);
        return void wake('box');
      case 'take': {
        // The mailbox and the event count cycles of the main clock.
        const last = Math.floor(time / 10 + 0.5) + action.maxCycles;
        const left = () => Math.max(0, last - Math.floor(time / 10 + 0.5));
        while (box.length === 0 && (yield { channel: 'box', until: after(left(), 10) }));
        if (box.length === 0) return 'timeout';
        wake('box');
        return box.shift();
      }
      case 'raise':
        eventIsSet = action.stays;
        return void wake('event');
      case 'await':
        if (eventIsSet || (yield { channel: 'event', until: after(action.maxCycles, 10) }))
          return 'met';
        return eventIsSet ? 'met' : 'timeout';
      default:
        // Microtasks, timers and files take no simulated time.
        return undefined;
    }
  }

  function* body({ kind, clock, actions }, index) {
    if (kind !== 'background') yield { until: time };
    do {
      for (const action of actions) {
        const result = yield* perform(action, periods[clock]);
        trace.push(`${time} ${index} ${action.kind} ${result}`);
      }
      if (kind === 'background') yield { until: after(1, periods[clock]) };
    } while (kind === 'background');
  }

  function resume(process, answer) {
    const { done, value: request } = process.run.next(answer);
    if (done) process.done = true;
    else if (request.read) reads.push({ process, ...request });
    else if (request.until === time && !request.watch && !request.gate) ready.push([process]);
    else waits.push({ process, since: time, ...request });
  }

  const isTested = ({ since, process }) => since === time || time % process.period === 0;

  function runThisMoment() {
    for (;;) {
      if (ready.length > 0) {
        resume(...ready.shift());
      } else if (reads.length > 0) {
        ready = reads.map(({ process, read }) => [process, read()]);
        reads = [];
      } else if (
        !endWaits((w) => w.watch && isTested(w) && ((w.answer = w.watch()) || time >= w.until))
      ) {
        if (started.every(({ done, kind }) => done || kind === 'background')) return false;
        if (!endWaits((w) => w.gate && isTested(w) && !w.gate() && time >= w.until)) return true;
      }
    }
  }

  while (time < warmUp * 10) tick();
  const started = processes.map((process, index) => ({
    kind: process.kind,
    period: periods[process.clock],
    run: body(process, index),
  }));
  // The library's program has a monitor that only steps, so that no wait on a channel is hopeless.
  started.forEach((process) => resume(process));
  while (runThisMoment()) {
    for (const wait of waits.filter((w) => w.gate && isTested(w) && w.gate())) {
      Object.assign(wait, { gate: undefined, answer: mix(), until: after(1, wait.process.period) });
    }
    tick();
    endWaits(({ watch, gate, until }) => !watch && !gate && until <= time);
  }
  return trace;
}
