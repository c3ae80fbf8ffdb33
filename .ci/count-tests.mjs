// Prints how many tests of a Vitest report passed, and how many failed. A skip is a failure, unless its name gives one of two reasons.
import { readFileSync } from 'node:fs';

const MAY_SKIP = /public data|runs where CI is set/;

const report = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const skipped = report.testResults
  .flatMap((file) => file.assertionResults)
  .filter(({ status, fullName }) => status !== 'passed' && status !== 'failed' && !MAY_SKIP.test(fullName));

for (const { fullName } of skipped) console.error(`FAIL, because it was skipped: ${fullName}`);
console.log(`${report.numPassedTests} ${report.numFailedTests + skipped.length}`);
