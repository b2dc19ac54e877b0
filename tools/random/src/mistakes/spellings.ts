/** Ends each error about JavaScript's own operators, which cannot see a value yet to be drawn. */
export const spellings = `JavaScript's operators and statements do not work on random values. Write:
  all(x, y) or [x, y]   for  x && y
  any(x, y)             for  x || y
  not(x)                for  !x
  when(c, x, y)         for  if (c) x; else y;  and  c ? x : y  between constraints
  choose(c, a, b)       for  c ? a : b  between values
  a.eq(b), a.lt(b)      for  a === b, a < b
  a.plus(b)             for  a + b
  items.map(…)          for  items.forEach(…) and items.every(…) on an array`;
