import {
  type Bit,
  type Cell,
  highestNet,
  type NetlistModule,
  type NetlistPort,
} from '@gatewright/verilog';

/** The one clock of a surrounded block. */
export const commonClock = 'gw_clock';

/**
 * Puts a register on every port of a synthesized block, so that each of its paths is timed from
 * clock to clock. The inputs shift in from one pin, and all clocks become one. As this comes after
 * synthesis, nothing in the block is optimised away or merged with the registers.
 */
export function surroundWithRegisters(
  block: NetlistModule,
  clockBits: ReadonlySet<Bit>,
): NetlistModule {
  let lastNet = highestNet(block);
  const [clock, serialIn] = [++lastNet, ++lastNet];

  const cells: Record<string, Cell> = {};
  const ports: Record<string, NetlistPort> = {
    [commonClock]: { direction: 'input', bits: [clock] },
    gw_serial: { direction: 'input', bits: [serialIn] },
  };
  const addRegister = (name: string, from: Bit, to: Bit): void => {
    cells[name] = {
      type: 'SB_DFF',
      parameters: {},
      attributes: {},
      port_directions: { C: 'input', D: 'input', Q: 'output' },
      connections: { C: [clock], D: [from], Q: [to] },
    };
  };

  const inputClocks = new Set<Bit>();
  let chain: Bit = serialIn;
  for (const [name, port] of Object.entries(block.ports)) {
    if (port.direction === 'inout') ports[name] = port;
    for (const [index, bit] of port.bits.entries()) {
      const label = `${name}[${index}] (port register)`;
      if (port.direction === 'output' && typeof bit === 'number') {
        addRegister(label, bit, ++lastNet);
      } else if (port.direction === 'input' && clockBits.has(bit)) {
        inputClocks.add(bit);
      } else if (port.direction === 'input') {
        addRegister(label, chain, bit);
        chain = bit;
      }
    }
  }

  const rewire = ([pin, bits]: [string, readonly Bit[]]): [string, Bit[]] => [
    pin,
    bits.map((bit) => (inputClocks.has(bit) ? clock : bit)),
  ];
  for (const [name, cell] of Object.entries({ ...block.cells, ...cells })) {
    cells[name] = {
      ...cell,
      connections: Object.fromEntries(Object.entries(cell.connections).map(rewire)),
    };
  }
  const clockNet = { hide_name: 0, bits: [clock], attributes: {} } as const;
  return { ...block, ports, cells, netnames: { ...block.netnames, [commonClock]: clockNet } };
}
