// avr8js and simavr share no code, so a fault in either's CPU or peripherals shows as a difference.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import image from "benares.bin";
import { Machine } from "../machine/machine";
import { type Contact, loadParts } from "../machine/parts";

const ANSWERS = [
    "solve hanoi 5",
    "solve cindy R_GRG",
    "solve cindy 9",
    "solve queens 11",
    "moves hanoi 64",
    "moves hanoi CABBACCABACBBCAABCCABABCCBAABCABCCBABCAB",
    "count queens 8",
    "count cindy 4",
    "seek hanoi 64 12345678901234567890",
    "seek hanoi 64 18446744073709551616",
    "trace hanoi 3",
    "trace cindy 3",
    "trace queens 5",
    "no such command",
    "set brightness 60",
    "get",
    "help",
].map((line) => `type ${line}`);

function game(start: string, presses: string): string[] {
    const moves = [...presses].map((button) => `press ${button}`);
    return [`type play ${start}`, ...moves, "wait 900", "picture"];
}

const GAMES = [
    ...game("hanoi 4", ""),
    ...game("hanoi 4", "acabcb"),
    ...game("cindy 3", "acca"),
    ...game("queens 4", "cbccb"),
];

function ask(machine: Machine, line: string): string {
    let answer = "";
    machine.onOutput = (byte) => {
        answer += String.fromCharCode(byte).replace("\r", "");
    };
    machine.send(`${line}\n`);
    const deadline = machine.ms + 10000;
    while (!/^(ok|error: .*)\n/m.test(answer) && machine.ms < deadline) machine.run(1);
    return answer;
}

/** As act() in replay.c. */
function act(machine: Machine, step: string): string {
    const [verb, rest] = step.split(/ (.*)/);
    if (verb === "type") return ask(machine, rest);
    if (verb === "picture") {
        return `${Buffer.from(machine.leds).toString("hex")}\n${machine.oled.join("")}\n`;
    }
    if (verb === "press") {
        machine.setContact(rest as Contact, true);
        machine.setContact(rest as Contact, false);
    }
    machine.run(verb === "press" ? 100 : Number(rest));
    return "";
}

/** Returns the lines that both gave. */
async function compare(width: number, height: number, steps: string[]): Promise<string[]> {
    const script = ["wait 300", `type set leds ${width}x${height}`, ...steps];
    const parts = await loadParts();
    const machine = new Machine(parts, image);
    machine.fitLeds(width, height);
    const onAvr8js = script.map((step) => act(machine, step)).join("");

    const { BUILD } = process.env;
    const onSimavr = execFileSync(
        `${BUILD}/web-work/replay`,
        [`${BUILD}/uno/benares.hex`, `${width}`, `${height}`],
        { input: script.join("\n"), encoding: "utf8" },
    );
    // How far a search has come after a second is a matter of timing.
    const lines = (text: string) => text.split("\n").filter((line) => !line.startsWith("#"));
    assert.deepEqual(lines(onAvr8js), lines(onSimavr));
    assert.equal(parts.violations(), 0);
    return lines(onAvr8js);
}

test("both simulators give the same answers", async () => {
    const lines = await compare(32, 8, ANSWERS);
    assert.ok(lines.includes("92") && lines.includes("18446744073709551615"));
});

for (const [width, height] of [
    [60, 1],
    [32, 8],
]) {
    test(`both give the same settled pictures on ${width}x${height} and the OLED`, async () => {
        const lines = await compare(width, height, GAMES);
        const pictures = lines.filter((line) => line.length > 100 && /[^0]/.test(line));
        assert.equal(new Set(pictures).size, 8, "four positions, lit and distinct on each display");
    });
}
