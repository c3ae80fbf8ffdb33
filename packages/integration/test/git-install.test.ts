import { pathToFileURL } from 'node:url';
import { beforeAll, describe } from 'vitest';
import { REACT, testInstalled } from './installed';
import { emptyProject, exec, ROOT } from './project';

// It installs and builds the whole workspace again, which takes minutes and the network.
describe.runIf(process.env.CI)('the last commit, installed by its git URL (runs where CI is set)', () => {
  const project = emptyProject();
  beforeAll(
    () =>
      exec(project, 'npm', ['install', '--allow-git=root', ...REACT, `git+${pathToFileURL(ROOT)}`]).then(
        () => {},
      ),
    1_800_000,
  );
  testInstalled(project, 'gridgames');
});
