/** For nodes 0 to `count` − 1, the constant of each Lagrange polynomial: 1/Π(k − j) over the other nodes j. */
export function lagrangeFactors(count: number): Float64Array {
  return Float64Array.from({ length: count }, (_, k) => {
    let product = 1;
    for (let j = 0; j < count; j++) if (j !== k) product *= k - j;
    return 1 / product;
  });
}
