// Joins the machine to the page, and keeps it in step with the wall clock.
import image from "benares.bin";
import { Machine } from "../machine/machine";
import { loadParts } from "../machine/parts";
import { wireButtons } from "./buttons";
import { ConsoleLog, wireConsole } from "./console";
import { all, element } from "./dom";
import { LedDisplay } from "./leds";
import { linkTo, readLink } from "./link";
import { OledDisplay } from "./oled";
import { Speaker } from "./speaker";
import { keepMemories, loadMemories } from "./storage";
import { type Status, Terminal } from "./terminal";

const FIRST_LAYOUT = "32x8";
const SLICE_MS = 5;
/** A computer that cannot keep up runs the exhibit slowly, and still answers its user. */
const MOST_WORK_MS = 40;
const MOST_OWED_MS = 250;
const NOTICE_MS = 12000;

const pause = element("pause");
const speed = element<HTMLSelectElement>("speed");
const layout = element<HTMLSelectElement>("layout");
const sound = element("sound");

const log = new ConsoleLog();
const leds = new LedDisplay();
const oled = new OledDisplay();
const speaker = new Speaker();

const isOn = (toggle: HTMLElement) => toggle.getAttribute("aria-pressed") === "true";
const resume = () => pause.setAttribute("aria-pressed", "false");

function notify(text: string): void {
    element("notice").textContent = text;
    setTimeout(() => element("notice").replaceChildren(), NOTICE_MS);
}

function showRules(puzzle: string): void {
    for (const card of all("[data-puzzle]")) card.hidden = card.dataset.puzzle !== puzzle;
}

/** The page fits whatever LEDs the firmware is set to, however that came about. */
function followLayout(machine: Machine, setting: string): void {
    if (setting === layout.dataset.fitted) return;
    const [width, height = 1] = setting === "off" ? [0] : setting.split("x").map(Number);
    machine.fitLeds(width, height);
    leds.fit(width, height);
    if (![...layout.options].some(({ value }) => value === setting)) {
        layout.querySelector(".typed")?.remove();
        layout.appendChild(new Option(setting)).className = "typed";
    }
    layout.value = layout.dataset.fitted = setting;
}

function offerLink(status: Status): void {
    const query = linkTo(status.get("puzzle"), status.get("position"));
    const anchor = element<HTMLAnchorElement>("share");
    anchor.hidden = status.get("mode") !== "play" || !query;
    anchor.href = query ?? "";
}

function wireControls(machine: Machine, terminal: Terminal): void {
    wireButtons((name, closed) => {
        machine.setContact(name, closed);
        if (!closed) return;
        // Hint and Next leave a demo running, and a question would cut into its narration.
        if (name !== "hint" && name !== "next") terminal.expectPlay();
        speaker.wake();
        resume();
    });
    wireConsole(terminal, resume);
    for (const toggle of all("[aria-pressed]")) {
        toggle.addEventListener("click", () => {
            toggle.setAttribute("aria-pressed", `${!isOn(toggle)}`);
        });
    }
    element("key").addEventListener("click", () => {
        machine.setContact("key", isOn(element("key")));
        resume();
    });
    layout.addEventListener("change", () => {
        terminal.ask(`set leds ${layout.value}`, notify);
        resume();
    });
}

function followLink(terminal: Terminal): void {
    const { kiosk, command, fault } = readLink(location.search);
    const refuse = (cause: string) => notify(`This link cannot be followed: ${cause}`);
    if (fault) refuse(fault);
    if (command) terminal.ask(command, refuse);
    if (!kiosk) return;
    document.body.classList.add("kiosk");
    // A browser gives the whole screen only in answer to a touch, and may refuse even then.
    addEventListener("click", () => {
        document.documentElement.requestFullscreen?.().catch(() => {});
    });
}

function keepTime(machine: Machine, terminal: Terminal): void {
    let last = performance.now();
    let owed = 0;
    const frame = (now: number) => {
        const rate = isOn(pause) ? 0 : Number(speed.value);
        owed = Math.min(owed + (now - last) * rate, MOST_OWED_MS * rate);
        last = now;
        const deadline = performance.now() + MOST_WORK_MS;
        for (; owed >= SLICE_MS && performance.now() < deadline; owed -= SLICE_MS) {
            machine.run(SLICE_MS);
            terminal.poll();
        }
        log.paint();
        leds.paint(machine.leds);
        oled.paint(machine.oled);
        speaker.sound(rate !== 0 && isOn(sound) ? machine.toneHz : 0);
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    // No frames come to a hidden page, so a note that has begun would never end.
    document.addEventListener("visibilitychange", () => speaker.sound(0));
}

async function start(): Promise<void> {
    const kept = loadMemories();
    const machine = new Machine(await loadParts(), image, kept);
    const terminal = new Terminal(machine, {
        onLine: (line, typed) => log.add(line, typed),
        onPuzzle: showRules,
        onStatus(status) {
            followLayout(machine, status.get("leds") ?? "off");
            offerLink(status);
        },
    });
    if (!kept) terminal.ask(`set leds ${FIRST_LAYOUT}`);
    keepMemories(machine, () => notify("This browser keeps no data, so settings will be lost."));
    wireControls(machine, terminal);
    followLink(terminal);
    keepTime(machine, terminal);
}

start().catch((cause) => {
    element("notice").textContent = `Benares cannot run in this browser: ${cause}`;
});
