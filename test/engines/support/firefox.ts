// The system's Firefox, headless, over WebDriver BiDi.
import { type KeyInput, launch } from "puppeteer-core";
import { type Driver, WINDOW } from "./driver.ts";
import { findProgram, openDeadEnd } from "./programs.ts";

/** Puppeteer relaxes these, and players do not. */
const AS_PLAYERS_HAVE_IT = { "media.autoplay.default": 1, "security.fileuri.strict_origin_policy": true };

const NO_BACKGROUND_TRAFFIC = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** Whatever a later Firefox adds to its traffic goes here too. Loopback addresses never use a proxy. */
const proxyAt = (port: number) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": port,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": port,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
});

export async function openFirefox(env: NodeJS.ProcessEnv): Promise<Driver> {
  const executablePath = findProgram("firefox-esr", "firefox");
  const { server, port } = await openDeadEnd();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    // A released Firefox ignores `services.settings.server` without this.
    env: { ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...AS_PLAYERS_HAVE_IT, ...NO_BACKGROUND_TRAFFIC, ...proxyAt(port) },
    defaultViewport: WINDOW,
    networkEnabled: false,
    timeout: 0,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: page.evaluate.bind(page) as Driver["evaluate"],
    hold: (key, ms) => page.keyboard.press(key as KeyInput, { delay: ms }),
    close: () => browser.close().finally(() => server.close()),
  };
}
