// The built page, opened from disk in Chromium.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import {
    answerTo,
    ask,
    DESKTOP,
    launch,
    logLines,
    open,
    PHONE,
    press,
    status,
    type,
    visit,
} from "./browser";

let browser: Browser;
before(async () => {
    browser = await launch();
});
after(() => browser.close());

function onPage(
    name: string,
    query: string,
    body: (page: Page) => Promise<void>,
    screen: BrowserContextOptions = DESKTOP,
) {
    test(name, { timeout: 60000 }, async (context) => {
        const page = await open(browser, query, screen);
        context.after(() => page.close());
        await body(page);
        assert.deepEqual(await page.pageErrors(), []);
    });
}

/** Presses wait their turn, so their effect comes a little after the click. */
async function expectStatus(page: Page, name: string, value: string) {
    for (let tries = 0; tries < 100; tries++) {
        if ((await status(page))[name] === value) return;
    }
    assert.equal((await status(page))[name], value);
}

const heading = (page: Page, name: string) => page.getByRole("heading", { name }).waitFor();

/** For each third of a canvas, how many of its pixels are bright and not grey. */
function colourByThirds(page: Page, id: string): Promise<number[]> {
    return page.locator(id).evaluate((canvas: HTMLCanvasElement) => {
        const third = Math.floor(canvas.width / 3);
        return [0, 1, 2].map((i) => {
            const image = canvas.getContext("2d")?.getImageData(i * third, 0, third, canvas.height);
            let count = 0;
            for (let at = 0; image && at < image.data.length; at += 4) {
                const [red, green, blue, opacity] = image.data.subarray(at, at + 4);
                const spread = Math.max(red, green, blue) - Math.min(red, green, blue);
                count += Number(opacity > 200 && spread > 30);
            }
            return count;
        });
    });
}

onPage("clicking wins Hanoi, with the piezo's tones", "", async (page) => {
    await page.evaluate(() => {
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function () {
            Object.assign(window, { wave: this });
            start.call(this);
        };
    });
    await ask(page, "play hanoi 3");
    await press(page, "A B A C B C A B C A C B A B");
    await expectStatus(page, "hanoi-won", "1");
    // The notes of the winning tune, as nearly as the timer can make them.
    const hz = Number(await page.evaluate("wave.frequency.value"));
    assert.ok([1047, 1319, 1568, 2093].some((note) => Math.abs(hz / note - 1) < 0.02));
});

onPage("both displays show where the tower is", "", async (page) => {
    for (const [peg, position] of ["AAAA", "CCCC"].entries()) {
        await ask(page, `play hanoi ${position}`);
        for (const id of ["#leds", "#oled"]) {
            let thirds: number[];
            do thirds = await colourByThirds(page, id);
            while (thirds[2 * peg] <= 1.3 * thirds[2 - 2 * peg]);
        }
    }
});

onPage("keys play, but not while a command is typed", "?puzzle=cindy&position=1", async (page) => {
    await heading(page, "Cindy’s puzzle");
    await page.locator("#command").pressSequentially("abc");
    await page.locator("h1").click();
    await page.keyboard.type("a3");
    await page.getByRole("button", { name: "A", exact: true }).press("Space");
    await expectStatus(page, "cindy-won", "1");
    const counts = await status(page);
    assert.deepEqual([counts["presses-a"], counts["presses-b"]], ["2", "0"]);
});

onPage("holding Hint lets the machine finish", "?puzzle=hanoi&position=2", async (page) => {
    await page.getByLabel("Speed").selectOption("4");
    await expectStatus(page, "position", "AA");
    await page.getByRole("button", { name: "Hint" }).hover();
    await page.mouse.down();
    await expectStatus(page, "hanoi-won", "1");
});

onPage("the console answers, and shows only text", "", async (page) => {
    assert.deepEqual(await ask(page, "count queens 6"), ["4", "ok"]);
    assert.match((await ask(page, "<b>bold</b>"))[0], /^error: .*<b>bold<\/b>/);
    assert.equal(await page.locator("#log b").count(), 0);
    for (const example of await page.locator("#examples button").all()) {
        assert.equal((await answerTo(page, () => example.click())).at(-1), "ok");
    }
});

onPage("pasted lines are sent one by one", "", async (page) => {
    await page.locator("#command").evaluate((input) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "set idle 41\r\n\r\nset speed 7\r\n");
        input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await page.locator("#log .typed:has-text('set speed 7') + div").waitFor();
    const settings = await ask(page, "get");
    assert.ok(settings.includes("set idle 41") && settings.includes("set speed 7"));
});

onPage("the scrollback is bounded, and Stop ends an answer", "", async (page) => {
    await page.getByLabel("Speed").selectOption("4");
    await type(page, "solve hanoi 64");
    const echo = page.locator("#log .typed");
    await echo.waitFor();
    await echo.waitFor({ state: "detached" });
    await press(page, "Stop");
    await page.locator("#log div:last-child", { hasText: /^ok$/ }).waitFor();
    assert.equal((await logLines(page)).length, 1000);
});

onPage("Pause stops the board, and the key shows the self-test", "", async (page) => {
    await type(page, "solve hanoi 64");
    await page.locator("#log .typed + div").waitFor();
    await press(page, "Pause");
    const lines = await logLines(page);
    await page.waitForTimeout(300);
    assert.deepEqual(await logLines(page), lines);
    await press(page, "Stop");
    await page.getByRole("button", { name: "Staff key" }).click();
    await expectStatus(page, "mode", "staff");
});

onPage("settings, the layout and the temple survive a reload", "", async (page) => {
    await page.getByLabel("Speed").selectOption("4");
    await page.getByLabel("LEDs").selectOption("Strip of 144");
    await ask(page, "set brightness 77");
    let temple: number;
    do temple = Number((await status(page)).temple);
    while (temple < 5);
    await visit(page);
    assert.ok(Number((await status(page)).temple) >= temple);
    assert.equal(await page.getByLabel("LEDs").inputValue(), "144");

    // With the RAM wiped, only the EEPROM can hold the setting.
    await page.addInitScript(() => {
        const eeprom = atob(localStorage.benares).slice(0, 1024);
        localStorage.benares = btoa(eeprom.padEnd(3072, "\0"));
    });
    await visit(page);
    assert.ok((await ask(page, "get")).includes("set brightness 77"));
});

onPage("a link sets the position, and no setting", "?puzzle=hanoi&position=CAB", async (page) => {
    const settings = await ask(page, "get");
    assert.equal((await status(page)).position, "CAB");
    await press(page, "B C");
    await page.locator("#share[href='?puzzle=hanoi&position=CAC']").waitFor();

    for (const position of ["3%0Aset+brightness+1", "3+set+brightness+1"]) {
        await visit(page, `?puzzle=hanoi&position=${position}&leds=8x8&brightness=1`);
        await page.getByRole("alert").getByText("This link cannot be followed").waitFor();
        assert.deepEqual(await ask(page, "get"), settings);
    }
});

onPage("the kiosk has only the displays and the buttons", "?kiosk", async (page) => {
    const text = await page.locator("body").innerText();
    assert.deepEqual(text.trim().split(/\s+/), ["Hint", "A", "B", "C", "Next"]);
    assert.equal(await page.getByRole("img").count(), 2);
    await press(page, "A");
    await page.waitForFunction(() => document.fullscreenElement);
});

onPage("every control can be reached by Tab, and shows its focus", "", async (page) => {
    const controls = await page.locator(":is(a, button, input, select):visible").count();
    const outlined = new Set<string>();
    for (let i = 0; i < controls; i++) {
        await page.keyboard.press("Tab");
        const focus = page.locator(":focus");
        const style = await focus.evaluate((control) => getComputedStyle(control).outlineStyle);
        assert.equal(style, "solid");
        const [roleAndName] = (await focus.ariaSnapshot()).split("\n");
        assert.match(roleAndName, /"\w.*"/);
        outlined.add(roleAndName);
    }
    assert.equal(outlined.size, controls);
});

onPage(
    "a phone shows the displays and buttons at once, and plays by touch",
    "?puzzle=queens",
    async (page) => {
        await heading(page, "Eight queens");
        const { width, height } = PHONE.viewport;
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        for (const part of await page.locator("#cabinet :is(button, canvas)").all()) {
            const box = await part.boundingBox();
            assert.ok(box && box.width >= 44 && box.height >= 44);
            assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height);
        }
        await press(page, "C B", "tap");
        await expectStatus(page, "position", "2");
    },
    PHONE,
);
