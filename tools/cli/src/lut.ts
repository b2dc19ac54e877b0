import {
  comparisonTable,
  type GeneratedLut,
  generateLut,
  type LutRequest,
} from '@gatewright/lut-generator';
import type { JsonOption, SimOption } from './options.js';
import { counted, Output } from './output.js';

export type LutOptions = JsonOption &
  SimOption &
  Omit<LutRequest, 'formula'> & { out: string; sample?: number };

function describe(lut: GeneratedLut, { out }: LutOptions): string {
  const port = (bits: number, signed: boolean): string =>
    `${counted(bits, 'bit')}, ${signed ? 'signed' : 'unsigned'}`;
  return [
    comparisonTable(lut),
    '',
    `x_i             ${port(lut.inputBits, lut.inputSigned)}`,
    `y_o             ${port(lut.outputBits, lut.outputSigned)}`,
    `Latency         ${counted(lut.latency, 'cycle')}`,
    `Greatest error  ${lut.maxErrorUlp} ulp, over every input`,
    `Wrote ${counted(lut.files.length, 'file')} to ${out}`,
  ].join('\n');
}

export async function writeLut(formula: string, options: LutOptions): Promise<void> {
  using output = new Output(options);
  const lut = await generateLut({
    ...options,
    formula,
    onProgress: (stage) => output.progress(stage),
  });
  if (options.sample === undefined) {
    output.result(lut, () => describe(lut, options));
    return;
  }

  await output.progress('Simulating the block');
  const { drawSamples, simulateSamples } = await import('./lut-samples.js');
  const samples = await simulateSamples(options.sample, lut, { ...options, formula });
  output.result({ ...lut, samples }, () =>
    [describe(lut, options), '', ...drawSamples(samples, options)].join('\n'),
  );
}
