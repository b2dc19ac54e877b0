import { steps } from './bench.js';
import { embedded } from './simulators.js';

/** Names the first variable that differs in a bit that the reference knows. */
function differenceIn({ shown }, actual, expected) {
  let past = 0;
  for (const { name, width } of shown) {
    const [ours, theirs] = [actual, expected].map((bits) => bits.slice(past, past + width));
    past += width;
    if ([...theirs].some((bit, place) => '01'.includes(bit) && bit !== ours[place]))
      return `${name} is ${ours}, and not ${theirs}`;
  }
  return undefined;
}

function inputsAt({ inputs }, step) {
  const values = Object.assign({}, ...steps.slice(0, step + 1));
  const bitsOf = ({ width }, at) =>
    BigInt.asUintN(width, values[`i${at}`]).toString(2).padStart(width, '0');
  return inputs.map((input, at) => `${input.name}=${bitsOf(input, at)}`).join(' ');
}

function judge(programs, actual, expected, tally) {
  for (const [at, program] of programs.entries()) {
    tally.compared++;
    for (const step of steps.keys()) {
      const [ours, theirs] = [actual, expected].map((lines) => lines[step * programs.length + at]);
      tally.bits += theirs.length;
      tally.knownBits += theirs.replace(/[xz]/g, '').length;
      const difference = ours === theirs ? undefined : differenceIn(program, ours, theirs);
      if (!difference) continue;
      const problem = `step ${step}, ${inputsAt(program, step)}: ${difference}`;
      tally.failures.push({ program, problem });
      break;
    }
  }
}

/** The programs that an error names, or the only one, each with the lines about it. */
function blamed(programs, error) {
  const lines = (error.stderr || error.message)
    .split('\n')
    .filter((line) => !/warning|: (Padding|Pruning)/i.test(line));
  return programs.flatMap((program) => {
    const own =
      programs.length === 1 ? lines : lines.filter((line) => line.includes(`${program.name}.sv:`));
    return own.length > 0 || programs.length === 1
      ? [{ program, problem: own.slice(0, 4).join('\n') }]
      : [];
  });
}

/** `failures` are ours. `unjudged` are programs that the reference could not compile or run. */
export const emptyTally = () => ({
  compared: 0,
  bits: 0,
  knownBits: 0,
  failures: [],
  unjudged: [],
});

/** Runs programs on both simulators, and adds what it finds to `tally`. */
export async function compare(folder, programs, reference, tally) {
  if (programs.length === 0) return;
  let expected, actual;
  try {
    expected = await reference(folder, programs);
    actual = await embedded(folder, programs);
  } catch (error) {
    const guilty = blamed(programs, error);
    (expected ? tally.failures : tally.unjudged).push(...guilty);
    // If the error names nobody, halving finds who it was.
    const rest = programs.filter((each) => !guilty.some(({ program }) => program === each));
    const middle = guilty.length > 0 ? 0 : rest.length >> 1;
    await compare(folder, rest.slice(0, middle), reference, tally);
    return compare(folder, rest.slice(middle), reference, tally);
  }
  judge(programs, actual, expected, tally);
}
