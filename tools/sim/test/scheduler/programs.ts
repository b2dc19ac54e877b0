import { stat } from 'node:fs/promises';
import { setImmediate, setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { WaitTimeoutError } from '../../src/index.js';
import { periods } from './reference.js';

const action = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const [value, maxCycles] = [fc.nat(15), fc.nat(12)];

const anywhere = [
  action('set', { port: fc.constantFrom('a', 'b'), value }),
  action('set', { port: fc.constantFrom('a', 'b'), value }),
  action('get'),
  action('step', { cycles: fc.constantFrom(0, 1, 1, 1, 2, 9) }),
  action('apply', { values: fc.array(value, { maxLength: 3 }) }),
  action('waitUntil', { maxCycles }),
  action('waitForChange', { maxCycles }),
  action('sample', { gated: fc.boolean(), maxCycles }),
  action('put', { value }),
  action('take', { maxCycles }),
  action('raise', { stays: fc.boolean() }),
  action('await', { maxCycles }),
  action('microtasks', { count: fc.integer({ min: 1, max: 9 }) }),
];
const outside = [action('timer'), action('immediate'), action('file')];

const process = (kind, actions) =>
  fc.record({
    kind: fc.constant(kind),
    clock: fc.constantFrom(...Object.keys(periods)),
    actions: fc.array(fc.oneof(...actions), { minLength: 2, maxLength: 12 }),
  });

/** A background process starts at once, beside its parent, so these begin by blocking. */
const blockingFirst = ({ actions, ...rest }) => ({
  ...rest,
  actions: [{ kind: 'step', cycles: 0 }, ...actions],
});

export const programs = fc.record({
  warmUp: fc.constantFrom(0, 1, 10, 63, 700, 6000),
  processes: fc.array(
    fc.oneof(
      process('fork', [...anywhere, ...outside]),
      process('background', [...anywhere, ...outside]).map(blockingFirst),
      process('branch', anywhere),
    ),
    { minLength: 1, maxLength: 5 },
  ),
});

async function perform(dut, { box, event }, action) {
  const { maxCycles } = action;
  const met = (waiting) => waiting.then(() => 'met');
  const performers = {
    set: () => dut.set({ [action.port]: action.value }),
    get: () => dut.get('mix'),
    step: () => dut.step(action.cycles),
    apply: async () => {
      const vectors = action.values.map((a) => ({ a }));
      return (await dut.apply(vectors, ['mix'])).map(({ mix }) => mix).join();
    },
    waitUntil: () => met(dut.waitUntil('flag', { maxCycles })),
    waitForChange: () => met(dut.waitForChange(['slow'], { maxCycles })),
    sample: async () =>
      (await dut.sample(['mix'], { when: action.gated ? 'flag' : undefined, maxCycles })).mix,
    put: () => box.put(action.value),
    take: () => box.get({ maxCycles }),
    raise: () => {
      event.set();
      if (!action.stays) event.clear();
    },
    await: () => met(event.wait({ maxCycles })),
    microtasks: async () => {
      for (let left = action.count; left > 0; left--) await Promise.resolve();
    },
    timer: () => setTimeout(1),
    immediate: () => setImmediate(),
    file: async () => void (await stat('.')),
  };
  try {
    return await performers[action.kind]();
  } catch (error) {
    if (error instanceof WaitTimeoutError) return 'timeout';
    throw error;
  }
}

/** Runs a program on a simulation of mixer.v, closes that, and returns the trace. */
export async function simulatedTrace(dut, { warmUp, processes }) {
  for (let cycle = 0; cycle < warmUp; cycle++) await dut.step();
  const trace = [];
  const channels = { box: dut.mailbox(), event: dut.event() };
  const foreground = processes.map(({ kind, clock, actions }, index) => {
    const view = dut.onClock(clock);
    const once = async () => {
      for (const action of actions) {
        const result = await perform(view, channels, action);
        trace.push(`${dut.time} ${index} ${action.kind} ${result}`);
      }
    };
    if (kind === 'fork') return view.fork(once);
    if (kind === 'branch') return view.step(0).then(once);
    return view.background(async () => {
      for (;;) await once().then(() => view.step());
    });
  });
  if (processes.some(({ actions }) => actions.some(({ kind }) => /take|await/.test(kind)))) {
    dut.background((monitor) => monitor.step(1e9));
  }
  await Promise.all(foreground);
  await dut.close();
  return trace;
}
