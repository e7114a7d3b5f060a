// Measures the page in headless Chromium, which draws without a GPU: whether it holds real time and
// at what cost, and whether its memory grows.
import type { Browser, Page } from "playwright-core";
import { ask, launch, open, press, status, type } from "./browser";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 60);
const MEMORY_ROUNDS = 4;

/** Of all the browser's processes together. */
async function cpuSeconds(browser: Browser): Promise<number> {
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function measureSpeed(browser: Browser, layout: string): Promise<void> {
    const page = await open(browser);
    await ask(page, `set leds ${layout}`);
    await page.waitForTimeout(5000); // For the JIT compiler.
    // The temple makes one move in each simulated second.
    const read = async () => [
        Number((await status(page)).temple),
        performance.now() / 1000,
        await cpuSeconds(browser),
    ];
    const before = await read();
    await ask(page, "watch");
    await page.waitForTimeout(1000 * SECONDS);
    const [simulated, wall, cpu] = (await read()).map((value, i) => value - before[i]);
    console.log(
        `Attract on ${layout} and the OLED: ${simulated} s simulated in ${wall.toFixed(1)} s, ` +
            `on ${(cpu / wall).toFixed(2)} of a core`,
    );
    await page.close();
}

async function memoryOf(page: Page): Promise<string> {
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    return `heap ${Math.round(usedSize / 1024)} KB, ${nodes} DOM nodes`;
}

async function measureMemory(browser: Browser): Promise<void> {
    const page = await open(browser);
    await page.getByLabel("Speed").selectOption("4");
    console.log("At top speed, with the console printing all the time:");
    for (let round = 0; round < MEMORY_ROUNDS; round++) {
        await type(page, "solve hanoi 64");
        await page.waitForTimeout(1000 * SECONDS);
        const memory = await memoryOf(page);
        await press(page, "Stop");
        console.log(`  after ${(await status(page)).temple} simulated seconds: ${memory}`);
    }
}

async function main(): Promise<void> {
    const browser = await launch();
    for (const layout of ["32x8", "16x16"]) await measureSpeed(browser, layout);
    await measureMemory(browser);
    await browser.close();
}

void main();
