import type { Ice40Family } from '@gatewright/verilog';

export interface Device {
  readonly family: Ice40Family;
  readonly package: string;
}

export const devices = {
  hx8k: { family: 'hx', package: 'ct256' },
  up5k: { family: 'ultraplus', package: 'sg48' },
} as const satisfies Record<string, Device>;

export type DeviceName = keyof typeof devices;

export interface Board {
  readonly title: string;
  readonly device: DeviceName;
  readonly clockMhz: number;
  /** The package pin of each of the board's signals, by its name in lower case. */
  readonly signals: Readonly<Record<string, string | undefined>>;
  /** Signals that the board drives, which the design therefore must not. */
  readonly driven: readonly string[];
}

/** Pairs names with pins by position; a dash is a position with no FPGA pin. */
function named(nameAt: (position: number) => string, pins: string): Record<string, string> {
  const pairs = pins.split(/\s+/).map((pin, position) => [nameAt(position), pin] as const);
  return Object.fromEntries(pairs.filter(([, pin]) => pin !== '-'));
}

const icebreakerLeds = '26 27 25 23 21';

export const boards = {
  icebreaker: {
    title: 'iCEBreaker',
    device: 'up5k',
    clockMhz: 12,
    signals: {
      ...{ clk: '35', rx: '6', tx: '9', uart_rx: '6', uart_tx: '9' },
      ...{ btn_n: '10', ledr_n: '11', ledg_n: '37', led: '26' },
      ...named((at) => `led${at + 1}`, icebreakerLeds),
      ...named((at) => `led[${at}]`, icebreakerLeds),
      ...named((at) => `btn${at + 1}`, '20 19 18'),
      ...named((at) => `p1a${at + 1}`, '4 2 47 45 - - 3 48 46 44'),
      ...named((at) => `p1b${at + 1}`, '43 38 34 31 - - 42 36 32 28'),
      ...named((at) => `p2_${at + 1}`, '27 25 21 19 - - 26 23 20 18'),
    },
    driven: ['clk', 'rx', 'btn_n'],
  },
  'hx8k-breakout': {
    title: 'iCE40-HX8K breakout board',
    device: 'hx8k',
    clockMhz: 12,
    signals: {
      ...{ clk: 'J3', rx: 'B10', tx: 'B12', uart_rx: 'B10', uart_tx: 'B12', led: 'B5' },
      ...named((at) => `led[${at}]`, 'B5 B4 A2 A1 C5 C4 B3 C3'),
      ...named(
        (at) => `j2_${at + 1}`,
        `- - - R15 P16 P15 - - N16 M15 M16 L16 K15 K16 - - K14 J14 G14 F14
         J15 H14 - - H16 G15 G16 F15 F16 E14 - - E16 D15 D16 D14 C16 B16`,
      ),
    },
    driven: ['clk', 'rx'],
  },
} as const satisfies Record<string, Board>;

export type BoardName = keyof typeof boards;
