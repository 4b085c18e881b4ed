export { expectClose, expectRefusal } from "./assertions.js";
export { dataPath, readData } from "./data-sets.js";
export { pickRows, repeatRows, seededRandom, shuffleRows, simulate } from "./simulate.js";
