import { partAt, sizeOf, valueOf } from "./value.js";

/**
 * Works out an index such as `j-w[i]` from the variables. It is NaN if that cannot be done.
 * @param {string} sum
 * @param {Map<string, Cell>} cells
 */
export function evaluate(sum, cells) {
  const tokens = sum.match(/\/\/|[^-+*/%()[\]]+|./g) ?? [];
  let next = 0;
  /** @param {string} token */
  const takes = (token) => tokens[next] === token && ++next > 0;

  /** @returns {number} */
  function atom() {
    if (takes("-")) return -atom();
    if (takes("(")) return [total(), next++][0];
    const token = tokens[next++] ?? "";
    let value = /^\d+$/.test(token) ? valueOf("0", token) : cells.get(token)?.value;
    while (takes("[")) {
      const index = total();
      next++;
      value = value && value.kind !== "m" ? partAt(value, index < 0 ? index + sizeOf(value) : index) : undefined;
    }
    return value?.kind === "0" ? Number(value.text) : NaN;
  }

  function product() {
    let result = atom();
    for (;;) {
      if (takes("*")) result *= atom();
      else if (takes("/") || takes("//")) result = Math.floor(result / atom());
      else if (takes("%")) result %= atom();
      else return result;
    }
  }

  function total() {
    let result = product();
    for (;;) {
      if (takes("+")) result += product();
      else if (takes("-")) result -= product();
      else return result;
    }
  }

  const result = total();
  return Number.isInteger(result) ? result : NaN;
}
