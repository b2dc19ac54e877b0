// What a block with edges makes: registers, and write ports of memories.
import type { Bit } from '../netlist/module.js';
import type { Trigger } from '../netlist/netlist.js';
import { triggerPins } from '../netlist/triggers.js';
import type { Located } from '../tree/nodes.js';
import { placeOf, refuse } from '../tree/walk.js';
import { bitsOf, fromBits, isNet } from '../values/vector.js';
import { type Assigned, assignedBy, groupPlaces, pick } from './combinational.js';
import type { Run } from './run.js';
import type { Memory } from './variable.js';

/** Runs the block again, with some nets taken to have the given values. */
export type Rerun = (assumed: readonly (readonly [Bit, Bit])[]) => Run;

function nextValues(
  { circuit }: Run,
  { flags, values }: Pick<Assigned, 'flags' | 'values'>,
  held: readonly Bit[],
): readonly Bit[] {
  return bitsOf(circuit.merger.select(fromBits(flags), fromBits(values), fromBits(held)));
}

function addRegister(
  { circuit }: Run,
  triggers: readonly Trigger[],
  D: readonly Bit[],
  Q: readonly Bit[],
): void {
  const [clock] = triggers as [Trigger];
  const { TRIGGERS, TRG } = triggerPins(triggers);
  if (circuit.simulates) circuit.builder.add('$register', { TRIGGERS }, { TRG, D }, { Q });
  else
    circuit.builder.add(
      '$dff',
      { WIDTH: D.length, CLK_POLARITY: Number(clock.rising) },
      { CLK: TRG, D },
      { Q },
    );
}

/** Of two writes to one entry, a non-blocking one wins, and otherwise the later one. */
function addWritePorts(run: Run, triggers: readonly Trigger[]): void {
  const { builder, writePorts, simulates } = run.circuit;
  const firstPorts = new Map(writePorts);
  for (const { variable, address, data, enable, src } of run.memoryWrites.toSorted(
    (a, b) => Number(b.blocking) - Number(a.blocking),
  )) {
    const { name, width } = variable.memory as Memory;
    const [port, first] = [writePorts.get(name) ?? 0, firstPorts.get(name) ?? 0];
    writePorts.set(name, port + 1);
    const parameters = { MEMID: `\\${name}`, ABITS: address.width, WIDTH: width, PORTID: port };
    const inputs = { ADDR: bitsOf(address), DATA: bitsOf(data), EN: bitsOf(enable) };
    const { TRIGGERS, TRG } = triggerPins(triggers);
    builder.src = src;
    if (simulates) builder.add('$memwr_v2', { ...parameters, TRIGGERS }, { ...inputs, TRG }, {});
    else {
      const clocking = {
        CLK_ENABLE: 1,
        CLK_POLARITY: Number(triggers[0]?.rising),
        PRIORITY_MASK: '1'.repeat(port - first) + '0'.repeat(first) || '0',
      };
      builder.add('$memwr_v2', { ...parameters, ...clocking }, { ...inputs, CLK: TRG }, {});
    }
  }
}

/** Each net that a run may assign, with its value and when it takes it. */
function byNet(run: Run, node: Located): Map<number, { value: Bit; flag: Bit }> {
  return new Map(
    assignedBy(run, node).flatMap(({ nets, values, flags }) =>
      nets.map((net, at) => [net, { value: values[at] as Bit, flag: flags[at] as Bit }] as const),
    ),
  );
}

/** A chip's register has one clock. What the block does while a reset is active becomes its own pin. */
function addResetRegisters(
  run: Run,
  clock: Trigger,
  resets: readonly Trigger[],
  rerun: Rerun,
  node: Located,
): void {
  const { logic, circuit } = run;
  const level = ({ bit, rising }: Trigger, active: boolean): [Bit, Bit] => [
    bit,
    rising === active ? '1' : '0',
  ];
  const whileActive = resets.map((reset) => {
    const active = rerun([level(reset, true)]);
    if (active.memoryWrites.length > 0 && resets.length === 1)
      refuse('a write to a memory under an asynchronous reset', node);
    return byNet(active, node);
  });
  const running = byNet(rerun(resets.map((reset) => level(reset, false))), node);
  for (const assigned of assignedBy(run, node)) {
    const { nets } = assigned;
    const held = circuit.stateNets(nets.length);
    circuit.drive(assigned.driver, nets, fromBits(held), false);
    const general = nextValues(run, assigned, held);
    const outcomes = nets.map((net) => whileActive.map((table) => table.get(net)));
    const kinds = outcomes.map((row) => {
      const given = row.filter((outcome) => outcome !== undefined);
      const isFixed = given.every(
        ({ value, flag }) => flag === '1' && !isNet(value) && value === given[0]?.value,
      );
      return `${row.map((outcome) => Number(outcome !== undefined)).join('')} ${isFixed ? 'fixed' : 'loaded'}`;
    });
    circuit.builder.src = placeOf(node);
    for (const [kind, places] of groupPlaces(kinds)) {
      const own = resets.filter((_, at) => kind[at] === '1');
      const [Q, otherwise] = [pick(held, places), pick(general, places)];
      const [only] = own;
      if (!only) {
        addRegister(run, [clock], otherwise, Q);
        continue;
      }
      const steady = pick(nets, places).map(
        (net) => running.get(net) ?? { value: 'x' as Bit, flag: '0' as Bit },
      );
      const quiet = {
        values: steady.map(({ value }) => value),
        flags: steady.map(({ flag }) => flag),
      };
      const D = own.length === resets.length ? nextValues(run, quiet, Q) : otherwise;
      const any =
        own.length === 1
          ? only.bit
          : logic.reduce(
              'or',
              own.map(({ bit, rising }) => (rising ? bit : logic.notBit(bit))),
            );
      const polarity = Number(own.length > 1 || only.rising);
      const [parameters, inputs] = [
        { WIDTH: Q.length, CLK_POLARITY: Number(clock.rising) },
        { CLK: [clock.bit], D },
      ];
      if (kind.endsWith('fixed')) {
        const ARST_VALUE = pick(outcomes, places)
          .map((row) => row.find(Boolean)?.value)
          .reverse()
          .join('');
        circuit.builder.add(
          '$adff',
          { ...parameters, ARST_POLARITY: polarity, ARST_VALUE },
          { ...inputs, ARST: [any] },
          { Q },
        );
      } else {
        circuit.builder.add(
          '$aldff',
          { ...parameters, ALOAD_POLARITY: polarity },
          { ...inputs, ALOAD: [any], AD: otherwise },
          { Q },
        );
      }
    }
  }
}

export function driveOnEdges(
  run: Run,
  triggers: readonly Trigger[],
  rerun: Rerun,
  node: Located,
): void {
  const { circuit } = run;
  const clocks = triggers.filter(({ role }) => role === 'clock');
  const [clock] = clocks as [Trigger];
  if (!circuit.simulates && clocks.length > 1) {
    const advice =
      'A register has one edge of one clock; any other edge must be a reset that the block tests.';
    refuse('a block with several clocks or both edges', node, advice);
  }
  const own = circuit.simulates ? triggers : clocks;
  circuit.builder.src = placeOf(node);
  if (own.length < triggers.length)
    addResetRegisters(
      run,
      clock,
      triggers.filter(({ role }) => role === 'reset'),
      rerun,
      node,
    );
  else {
    for (const assigned of assignedBy(run, node).filter(({ nets }) => nets.length > 0)) {
      const Q = circuit.stateNets(assigned.nets.length);
      addRegister(run, own, nextValues(run, assigned, Q), Q);
      circuit.drive(assigned.driver, assigned.nets, fromBits(Q), false);
    }
  }
  for (const { input, output } of run.delayed) addRegister(run, clocks, bitsOf(input), output);
  addWritePorts(run, own);
  for (const effect of run.effects) circuit.effects.push({ ...effect, when: own });
}
