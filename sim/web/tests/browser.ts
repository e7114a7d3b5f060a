// Opens the built page from disk in the system's Chromium, and works it as a user would.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const BUILD = process.env.BUILD ?? "build";
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function launch(): Promise<Browser> {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
    return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export async function visit(page: Page, query = ""): Promise<void> {
    await page.goto(pathToFileURL(`${BUILD}/web/index.html`) + query);
    await page.locator("#displays[data-shape]").waitFor();
}

/** A first visit, with no network. */
export async function open(
    browser: Browser,
    query = "",
    screen: BrowserContextOptions = DESKTOP,
): Promise<Page> {
    const page = await browser.newPage({ ...screen, offline: true });
    await visit(page, query);
    return page;
}

export function logLines(page: Page): Promise<string[]> {
    return page.locator("#log div").allTextContents();
}

/** Does something that sends a line, and returns the answer with its last line. */
export async function answerTo(page: Page, send: () => Promise<void>): Promise<string[]> {
    await page.locator("#log").evaluate((log) => log.replaceChildren());
    await send();
    await page.waitForFunction(() =>
        [...document.querySelectorAll("#log .typed ~ div")].some(({ textContent }) =>
            /^(ok$|error: )/.test(textContent ?? ""),
        ),
    );
    return page.locator("#log .typed ~ div").allTextContents();
}

export async function type(page: Page, line: string): Promise<void> {
    await page.locator("#command").fill(line);
    await page.keyboard.press("Enter");
}

export function ask(page: Page, line: string): Promise<string[]> {
    return answerTo(page, () => type(page, line));
}

export async function status(page: Page): Promise<Record<string, string>> {
    const lines = await ask(page, "status");
    return Object.fromEntries(lines.map((line) => line.split(/ (.*)/)));
}

/** Presses buttons by their labels, such as "A C Hint". */
export async function press(page: Page, labels: string, how: "click" | "tap" = "click") {
    for (const name of labels.split(" ")) {
        await page.getByRole("button", { name, exact: true })[how]();
    }
}
