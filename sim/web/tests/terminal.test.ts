// The page's own questions to the real image must stay out of the user's sight, whatever the timing.
import assert from "node:assert/strict";
import { test } from "node:test";
import image from "benares.bin";
import { Machine } from "../machine/machine";
import { type Contact, loadParts } from "../machine/parts";
import { readLink } from "../page/link";
import { Terminal } from "../page/terminal";

async function connect() {
    const machine = new Machine(await loadParts(), image);
    const seen = { lines: [] as string[], puzzle: "" };
    const terminal = new Terminal(machine, {
        onLine: (line, typed) => seen.lines.push(typed ? `> ${line}` : line),
        onPuzzle(name) {
            seen.puzzle = name;
        },
        onStatus() {},
    });
    const run = (ms: number) => {
        for (let left = ms; left > 0; left--) {
            machine.run(1);
            terminal.poll();
        }
    };
    const press = (name: Contact) => {
        machine.setContact(name, true);
        machine.setContact(name, false);
        if (name !== "next") terminal.expectPlay();
    };
    return { machine, terminal, seen, run, press };
}

test("the user sees the narration of a board that nobody asks", async () => {
    const bare = new Machine(await loadParts(), image);
    let narration = "";
    bare.onOutput = (byte) => {
        narration += String.fromCharCode(byte);
    };
    bare.run(11000);
    const { seen, run } = await connect();
    run(11000);
    assert.deepEqual(seen.lines, narration.trimEnd().split("\r\n"));
    assert.equal(seen.puzzle, "cindy");
});

test("a visitor's game is followed in silence, and narration then goes on", async () => {
    const { terminal, seen, run, press } = await connect();
    terminal.ask("set idle 3");
    run(300);
    press("a");
    run(1500);
    seen.lines.length = 0;
    press("next");
    run(1500);
    assert.deepEqual(seen, { lines: [], puzzle: "cindy" });
    run(4500);
    assert.deepEqual(seen.lines.slice(0, 2), ["# hanoi 3", "move the disk from peg A to peg B"]);
    assert.equal(seen.puzzle, "hanoi");
});

test("clicks that come all at once count in order, even between the longest frames", async () => {
    const { machine, terminal, seen, run, press } = await connect();
    machine.fitLeds(32, 32);
    terminal.ask("set leds 32x32");
    terminal.ask("play hanoi 3");
    run(1000);
    for (const peg of "abacbcabcacbab") press(peg as Contact);
    run(2500);
    terminal.type("status");
    run(500);
    assert.ok(seen.lines.includes("position BBB") && seen.lines.includes("moves 7"));
});

test("stopping an answer at any moment gives one ok, and leaves the next answer whole", async () => {
    const { terminal, seen, run } = await connect();
    terminal.type("stop");
    run(500);
    for (let delay = 0; delay < 30; delay++) {
        seen.lines.length = 0;
        terminal.type("solve hanoi 2");
        while (seen.lines.length === 0) run(1);
        run(delay);
        terminal.interrupt();
        terminal.type("moves hanoi 3");
        run(200);
        const rest = seen.lines.filter((line) => !line.startsWith("move the disk"));
        assert.deepEqual(rest, ["> solve hanoi 2", "ok", "> moves hanoi 3", "7", "ok"]);
    }
});

test("remarks, empty lines and control characters hold nothing up", async () => {
    const { terminal, seen, run } = await connect();
    for (const line of ["# why", " ", "\b\x7f", "\ufeffMOVES\tcindy 3 "]) terminal.type(line);
    run(600);
    assert.deepEqual(seen.lines.slice(-4), ["> # why", "> MOVES cindy 3", "15", "ok"]);
});

test("a link becomes one play or show command", () => {
    for (const [query, command] of [
        ["?kiosk", undefined],
        ["?Puzzle=Hanoi&position=+CBA+", "play hanoi cba"],
        ["?puzzle=cindy&position=%7CR%7C+_+%7CG%7C", "play cindy |r| _ |g|"],
        ["?puzzle=queens&position=6&demo", "show queens 6"],
        ["?puzzle=queens&demo=0", "play queens 4"],
    ]) {
        assert.deepEqual([query, readLink(query ?? "").command], [query, command]);
    }
});

test("a link that could end or erase the line is refused", () => {
    for (const control of ["%0A", "%0D", "%03", "%08", "%7F", "%E2%80%A8"]) {
        for (const start of ["?puzzle=hanoi", "?puzzle=hanoi&position=3", "?position=3"]) {
            const { command, fault } = readLink(`${start}${control}defaults`);
            assert.ok(command === undefined && fault, start + control);
        }
    }
});
