// Takes the screenshots of the docs, into the folder that is named.
import type { Page } from "playwright-core";
import { ask, launch, open, PHONE, press } from "./browser";

async function save(page: Page, name: string): Promise<void> {
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1200); // For the last piece to land.
    await page.screenshot({ path: `${process.argv[2]}/${name}.png` });
    await page.close();
}

async function main(): Promise<void> {
    const browser = await launch();

    const desktop = await open(browser, "?puzzle=hanoi&position=AACBB", {
        viewport: { width: 1440, height: 916 },
    });
    await ask(desktop, "trace hanoi 3");
    await press(desktop, "B A B C");
    await save(desktop, "web");

    const phone = await open(browser, "?puzzle=cindy&position=2", PHONE);
    await press(phone, "A C", "tap");
    await save(phone, "web-phone");

    await browser.close();
}

void main();
