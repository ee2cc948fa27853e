/** @type {(pattern: string, ...values: (string | number)[]) => string} */
export const fillIn = (pattern, ...values) => pattern.replace(/\{(\d)\}/g, (_, i) => values[i].toLocaleString());
