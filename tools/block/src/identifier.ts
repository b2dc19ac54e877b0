export const identifierPattern = /^[A-Za-z_][A-Za-z0-9_$]*$/;
