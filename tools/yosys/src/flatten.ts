/** Commands after which `flatten` also takes in what the designer marked `keep_hierarchy`. */
export const releaseHierarchy = [
  'setattr -mod -unset keep_hierarchy',
  'setattr -unset keep_hierarchy',
] as const;
