import { type Browser, launch } from 'puppeteer-core';
import { findProgram } from './browser';

const executablePath = findProgram('firefox-esr', process.env.FIREFOX);

/** For `test.skipIf`, with {@link NEEDS_FIREFOX} in the test's name. */
export const hasFirefox = executablePath !== undefined;
export const NEEDS_FIREFOX = 'skipped without firefox-esr on the PATH or in $FIREFOX';

/** Puppeteer turns off updates, telemetry, Safe Browsing and more. These are the rest of what Firefox fetches unasked. */
const NO_BACKGROUND_NETWORK = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'messaging-system.rsexperimentloader.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // No name is looked up at all. The tests' servers are known by their address.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** Starts the system's Firefox with an empty profile, which is deleted afterwards. Playwright can drive only its own build. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: NO_BACKGROUND_NETWORK,
    // Without this, a release ignores the preference that names its remote settings' server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    timeout: 90_000,
  });
}
