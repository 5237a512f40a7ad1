// Prints what Khronos's validator finds in each file, and fails if that is any error or warning.
const { readFileSync } = require('node:fs');
const { validateBytes } = require('gltf-validator');

async function main(paths) {
  for (const path of paths) {
    const { issues } = await validateBytes(new Uint8Array(readFileSync(path)));
    for (const issue of issues.messages) {
      console.log(`${path}: ${issue.code} at ${issue.pointer}: ${issue.message}`);
    }
    if (issues.numErrors + issues.numWarnings > 0) {
      process.exitCode = 1;
    }
  }
}

main(process.argv.slice(2));
