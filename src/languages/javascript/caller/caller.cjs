// Calls solution() with the JSON array on stdin. src/program/calling.cpp puts this after the
// program, and reads what it prints.

/**
 * @param {(...values: unknown[]) => unknown} puriSolution
 * @param {number[]} puriPlaces Each value goes to the parameter in its place.
 */
// eslint-disable-next-line no-unused-vars
function puriCall(puriSolution, puriPlaces) {
  const puriValues = JSON.parse(require("fs").readFileSync(0, "utf8"));
  const puriArguments = puriPlaces.map((_, place) => puriValues[puriPlaces.indexOf(place)]);
  const puriPrint = console.log;
  console.log = console.error;
  const puriText = JSON.stringify(puriSolution(...puriArguments), (_key, value) => {
    if (typeof value === "bigint") return `\u0000${value}\u0000`;
    return ArrayBuffer.isView(value) ? Object.values(value) : value;
  });
  puriPrint("%s", `\u001epuri-result\u001e${(puriText ?? "null").replace(/"\\u0000(-?\d+)\\u0000"/g, "$1")}`);
}
