// Usage: node compare.js MAZEWALK TILED_SPEED_JS
// Runs the two by turns, so that a busy machine slows both alike.
import { execFileSync } from 'node:child_process';

const ROUNDS = 3;
const [native, wasm] = process.argv.slice(2);

function millionsOfCellsASecond(program, ...options) {
  return JSON.parse(execFileSync(program, options)).cells_per_second / 1e6;
}

console.log(`Tiled generation on one thread, in M cells/s; Node.js ${process.versions.node}`);
const ratios = [];
for (let round = 0; round < ROUNDS; round++) {
  const linux = millionsOfCellsASecond(native, 'bench', 'tiled', '--json');
  const web = millionsOfCellsASecond(process.execPath, wasm);
  ratios.push(web / linux);
  console.log(`Linux ${linux.toFixed(1)}, WebAssembly ${web.toFixed(1)}`);
}
const median = ratios.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
console.log(`WebAssembly runs at ${median.toFixed(2)}x the speed of Linux`);
