import wavedrom from 'wavedrom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { timingDiagram } from '../src/wavedrom/index.js';
import { fixture, fixtureDesign, textDesign } from './support.js';

const doubler = fixtureDesign('doubler');
const adder = { sources: [fixture('accumulator.v')], top: 'accumulator_adder' };

/** What WaveDrom was asked to draw: the headings, and each lane's wave and labels. */
async function lanes(options, scenario) {
  const render = vi.spyOn(wavedrom, 'renderAny');
  onTestFinished(() => render.mockRestore());
  await timingDiagram(options, scenario);
  const { signal, head } = render.mock.lastCall[1];
  const rows = signal.map(({ name, wave, data }) => [
    name.at(-1),
    [wave, ...data.map((label) => label.at(-1))].join(' '),
  ]);
  return { cycles: head?.tock.replace(/ 0$/, ''), ...Object.fromEntries(rows) };
}

async function oneItem(dut) {
  await dut.reset();
  await dut.apply([{ valid_i: 1, data_i: 21 }, { valid_i: 0 }, { ready_i: 1 }, {}]);
}

test('a column is what an edge saw, from the end of the first reset', async () => {
  const signals = ['valid_i', 'valid_o', { port: 'data_o', format: 16, when: 'valid_o' }];
  expect(await lanes({ ...doubler, signals }, oneItem)).toEqual({
    cycles: '0 1 2 3',
    clk_i: 'p...',
    valid_i: '10..',
    valid_o: '01.0',
    data_o: 'x=.x 2A',
  });
});

test('start leaves out what came before, and a long stretch is cut', async () => {
  const scenario = async (dut, start) => {
    await oneItem(dut);
    start();
    await dut.step(1000);
    await dut.apply([{ valid_i: 1 }, {}]);
  };
  expect(await lanes({ ...doubler, signals: ['valid_o'] }, scenario)).toEqual({
    cycles: '0 1 … 1000 1001',
    clk_i: 'p.|..',
    valid_o: '0.|.1',
  });
});

const ramp = (length) => async (dut) => {
  await dut.reset();
  await dut.apply(Array.from({ length }, (_, at) => ({ data_i: (at % 18) % 17 })));
};

test('a stream is cut too, and is not drawn as steady across the cut', async () => {
  const signals = [{ port: 'data_i', stream: true }];
  expect((await lanes({ ...doubler, signals }, ramp(20))).data_i).toBe('==|= 0 1 1');
});

test('with many cycles to a column, a signal that keeps changing is a band', async () => {
  const options = { ...doubler, signals: ['data_i', 'valid_o'], cyclesPerColumn: 10 };
  expect(await lanes(options, ramp(20))).toMatchObject({ data_i: '3. ', valid_o: '0.' });
});

test('with no clock, a column is a set of inputs', async () => {
  const sums = (dut) => dut.apply([{ a_i: 1, b_i: 2 }, { b_i: 255 }]);
  expect(await lanes(adder, sums)).toEqual({ a_i: '=. 1', b_i: '== 2 255', sum_o: '== 3 0' });
  const later = async (dut, start) => {
    await sums(dut);
    start();
    await dut.apply([{ b_i: 7 }]);
  };
  expect((await lanes(adder, later)).sum_o).toBe('= 8');
});

test('names and labels stay text', async () => {
  const verilog = 'module top (input signed [3:0] \\<b>a&lt; ); endmodule';
  const signals = [{ port: '<b>a&lt;', format: (value) => `<i>${value}</text>\0` }];
  const svg = await timingDiagram({ ...textDesign(verilog), signals }, (dut) =>
    dut.apply([{ '<b>a&lt;': -3 }]),
  );
  expect(svg).toContain('>&lt;b&gt;a&amp;lt;<');
  expect(svg).toContain('>&lt;i&gt;-3&lt;/text&gt;\ufffd<');
});

test('the file is small, has a white ground and all its shapes, in any environment', async () => {
  const options = { sources: adder.sources, top: 'accumulator', signals: ['unreset_o'] };
  const draw = () => timingDiagram(options, (dut) => dut.step(3));
  const svg = await draw();
  expect(svg.length).toBeLessThan(10_000);
  expect(svg).toMatch(/<rect [^>]*fill:(white|#fff)/);
  for (const [, id] of svg.matchAll(/href="#([^"]+)"/g)) expect(svg).toContain(`id="${id}"`);

  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('GATEWRIGHT_SIM', 'icarus').stubEnv('GATEWRIGHT_SEED', '99');
  vi.stubEnv('GATEWRIGHT_NETLIST', '1');
  expect(await draw()).toBe(svg);
});

test.each([
  ['has no port "vaild_o". Did you mean', { signals: ['vaild_o'] }, oneItem],
  ['has no port "valid"', { signals: [{ port: 'data_o', when: 'valid' }] }, oneItem],
  ['format of data_o', { signals: [{ port: 'data_o', format: 'hex' }] }, oneItem],
  ['cyclesPerColumn must be', { cyclesPerColumn: 0 }, oneItem],
  ['nothing to draw', {}, (dut) => dut.reset()],
  ['over 500 columns', {}, ramp(600)],
  ['up to 1000000 cycles', {}, (dut) => dut.step(1_000_001)],
  ['valid_o did not become 1', {}, (dut) => dut.reset().then(() => dut.waitUntil('valid_o'))],
])('it fails with "%s"', async (message, options, scenario) => {
  await expect(timingDiagram({ ...doubler, ...options }, scenario)).rejects.toThrow(message);
});
