// `npm install <git URL>` installs the root package alone, so this builds the workspace and gathers it into dist/.
// The root's dependencies are the packages' own third-party ones.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function gather(folder, name) {
  const target = join('dist', name);
  cpSync(join(folder, 'dist'), target, { recursive: true });
  for (const file of readdirSync(target, { recursive: true }).filter((file) => /\.c?[jt]s$/.test(file))) {
    // A package may import itself by name, so the games find core through the root's own exports.
    const code = readFileSync(join(target, file), 'utf8');
    writeFileSync(join(target, file), code.replace(/(["'])@gridgames\//g, '$1gridgames/'));
  }
}

// pnpm runs this too, on every install of the workspace, where there is nothing to do.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run build', { stdio: 'inherit' });
  rmSync('dist', { recursive: true, force: true });
  gather('apps/cli-ink', 'cli');
  for (const name of readdirSync('packages')) {
    if (!manifestOf(join('packages', name)).private) gather(join('packages', name), name);
  }
}
