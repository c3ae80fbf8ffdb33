import type { Plugin } from 'vite';

const DYNAMIC_IMPORT = /\bimport\((["'`]\.\/[\w.-]+\.js["'`])\)/g;

// A second try that worked is kept, so that the module is not fetched and run once more for each call.
const HELPER = `
var $retries;
function $importOrRetry(url) {
  return import(url).catch(() => (($retries ??= {})[url] ??= import(url + '?retry=' + Date.now()).catch((error) => {
    delete $retries[url];
    throw error;
  })));
}`;

/**
 * Lets an engine, or its weights, be fetched again after a failure. Chromium remembers that an import failed for as
 * long as the page lives, so a second try needs a URL of its own.
 */
export function retryImports(): Plugin {
  return {
    name: 'retry-imports',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk') continue;
          const code = file.code.replace(DYNAMIC_IMPORT, (_, url) => `$importOrRetry(${url})`);
          if (code !== file.code) file.code = code + HELPER;
        }
      },
    },
  };
}
