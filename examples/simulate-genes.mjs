// Writes two simulated cohorts to the current folder, each as a clinical file and an expression matrix.
// Of the 2,000 genes, only G1 to G8 are related to survival.
import { writeFileSync } from "node:fs";

const GENES = 2000;
const EFFECTS = [0.5, -0.5, 0.4, -0.4, 0.3, -0.3, 0.2, -0.2];

let state = 1;
const uniform = () => (state = (48271 * state) % 2147483647) / 2147483647;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

function writeCohort(name, size) {
  const ids = Array.from({ length: size }, (_, i) => `${name}-${i + 1}`);
  const genes = Array.from({ length: GENES }, () => ids.map(normal));
  const patients = ids.map((id, i) => {
    const age = Math.round(60 + 10 * normal());
    const score = EFFECTS.reduce((sum, effect, j) => sum + effect * genes[j][i], 0.03 * (age - 60));
    const [death, lastSeen] = [-Math.log(uniform()) / (0.15 * Math.exp(score)), 2 + 6 * uniform()];
    return [id, Math.min(death, lastSeen).toFixed(4), Number(death <= lastSeen), age];
  });
  const matrix = genes.map((values, j) => [`G${j + 1}`, ...values.map((value) => (8 + value).toFixed(2))]);
  writeFileSync(`${name}.csv`, `${["id,years,died,age", ...patients].join("\n")}\n`);
  writeFileSync(`${name}-genes.csv`, `${[["gene", ...ids], ...matrix].join("\n")}\n`);
}

writeCohort("first", 300);
writeCohort("second", 300);
