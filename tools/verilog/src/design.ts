import { type Design, type DesignOptions, resolveBlock, resolveDesign } from '@gatewright/block';
import { requireDistinctModules } from './source/modules.js';

/** The design that the options name, once no two of its packages are found to define one module. */
export function checkedDesign(options: DesignOptions): Design {
  if (options.block !== undefined) requireDistinctModules(resolveBlock(options.block).packages);
  return resolveDesign(options);
}
