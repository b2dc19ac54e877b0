import {
  checkOptions,
  type PortName,
  type PortNames,
  type Simulation,
  UsageError,
} from '@gatewright/sim';
import { Hd44780, type Hd44780Options } from './model.js';

/** The ports that are wired to the display. Those left out have `gw_lcd_controller`'s names. */
export interface DisplayPins<Ports extends PortNames = PortNames> {
  readonly rs?: PortName<Ports>;
  /** `null` where R/W is tied low. */
  readonly rw?: PortName<Ports> | null;
  readonly e?: PortName<Ports>;
  /** Four or eight bits wide. */
  readonly data?: PortName<Ports>;
  /** For a controller that reads: the input, as wide as `data`, that gets the display's answers. */
  readonly readData?: Ports['inputs'];
}

export interface AttachOptions<Ports extends PortNames = PortNames> extends Omit<
  Hd44780Options,
  'busWidth'
> {
  readonly pins?: DisplayPins<Ports>;
}

/**
 * Wires a model of the display to a simulation from now on. A violation fails the simulation.
 * Time is the simulation's, so give it the clock's real period with the option `clocks`.
 */
export function attachDisplay<Ports extends PortNames>(
  simulation: Simulation<Ports>,
  attachOptions: AttachOptions<NoInfer<Ports>>,
): Hd44780 {
  const glass = ['columns', 'rows', 'splitRow'] as const;
  const chip = ['supply', 'oscillatorHz', 'internalReset', 'poweredAt'] as const;
  checkOptions('attachDisplay()', attachOptions, [...glass, ...chip, 'pins']);
  const { pins = {}, ...options } = attachOptions;
  checkOptions('The option pins', pins, ['rs', 'rw', 'e', 'data', 'readData']);
  const dut = simulation as Simulation;
  const { rs = 'lcd_rs_o', rw = 'lcd_rw_o', e = 'lcd_e_o', data = 'lcd_data_o', readData } = pins;
  const widthOf = (pin: string, name: string, allowed: number[]): number => {
    const width = dut.ports.find((port) => port.name === name)?.width;
    if (width !== undefined && allowed.includes(width)) return width;
    const problem = width === undefined ? 'there is no such port' : `its width is ${width}`;
    throw new UsageError(
      `The display's ${pin} needs a port of width ${allowed.join(' or ')}. It is wired to ` +
        `${name}, but ${problem}. Name the port with the option pins.${pin}.`,
    );
  };
  const controls = Object.entries(rw === null ? { rs, e } : { rs, rw, e });
  for (const [pin, name] of controls) widthOf(pin, name, [1]);
  const busWidth = widthOf('data', data, [4, 8]) as 4 | 8;
  if (readData !== undefined) widthOf('readData', readData, [busWidth]);

  const display = new Hd44780({ ...options, busWidth });
  const names = [...controls.map(([, name]) => name), data];

  /** Until tDDR has passed every bit is wrong, which shows up a controller that reads too soon. */
  const answer = async (monitor: Simulation, value: number): Promise<void> => {
    if (readData === undefined) {
      throw new UsageError('The design reads the display: name its input with pins.readData');
    }
    // E rose on the last clock edge, and what is set now is seen by the next.
    const edgesTooSoon = Math.ceil(display.limits.tDDR / (monitor.time / monitor.cycle)) - 1;
    monitor.set({ [readData]: 2 ** busWidth - 1 - value });
    if (edgesTooSoon > 0) await monitor.step(edgesTooSoon);
    monitor.set({ [readData]: value });
  };

  dut.background(async function hd44780(monitor) {
    for (let seen = await monitor.getAll(names); ; seen = await monitor.waitForChange(names)) {
      const wasAnswering = display.output !== undefined;
      display.update(monitor.time, {
        rs: Boolean(seen[rs]),
        rw: rw !== null && Boolean(seen[rw]),
        e: Boolean(seen[e]),
        data: Number(BigInt.asUintN(busWidth, seen[data] ?? 0n)),
      });
      const { output } = display;
      if (output !== undefined && !wasAnswering) dut.background((reader) => answer(reader, output));
    }
  });
  return display;
}
