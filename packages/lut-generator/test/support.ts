export function request(formula, from, to, inFrac, outFrac, more = {}) {
  return { name: 'table_under_test', formula, from, to, inFrac, outFrac, ...more };
}

export function outputsOf(design) {
  return Array.from({ length: design.spec.count }, (_, index) => design.outputAt(index));
}
