import { checkerOf } from '../evaluate.js';
import type { Values } from '../node.js';
import { drawerOf } from './domain.js';
import { Random } from './random.js';
import type { Group, Sampler } from './sampler.js';

/** Draws from the domains until the conditions hold, if a trial of some tries gets enough hits. */
export function byRejection(
  { domains, conditions }: Group,
  { tries, hitsNeeded }: { tries: number; hitsNeeded: number },
): Sampler | undefined {
  const drawers = Array.from(domains, ([variable, domain]) => drawerOf(variable, domain));
  const holds = checkerOf(conditions);
  const attempt = (values: Values, random: Random): boolean => {
    for (const draw of drawers) draw(values, random);
    return holds(values);
  };
  // The trial has its own stream, so that planning never changes what a seed gives.
  const [scratch, trial] = [[], conditions.length > 0 ? new Random(0) : undefined];
  for (let [left, hits] = [tries, 0]; trial && hits < hitsNeeded; left--) {
    if (left === 0) return undefined;
    if (attempt(scratch, trial)) hits++;
  }
  return ({ values, random, methods }) => {
    methods.add('rejection');
    while (!attempt(values, random));
    return undefined;
  };
}
