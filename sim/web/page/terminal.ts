// Shares the serial port between the user and the page. One request is out at a time, so each line
// that comes back has one owner, and the user sees none of those that the page asked for.
import type { Machine } from "../machine/machine";

const CTRL_C = "\x03";
const POLL_MS = 400;

export type Status = Map<string, string>;

export interface TerminalListener {
    onLine(line: string, typed: boolean): void;
    onPuzzle(name: string): void;
    onStatus(status: Status): void;
}

interface Request {
    line: string;
    hidden: boolean;
    onRefusal?: (cause: string) => void;
}

export class Terminal {
    private partial = "";
    private waiting: Request[] = [];
    private asked?: Request;
    /** The answer to the page's `status`, while that is out. */
    private status?: Status;
    private pollAt = Infinity;
    /** As far as the user knows. Any byte ends narration, so the page asks for it again. */
    private narrating = true;
    private mustWatch = false;
    /** Narration names each demo, so while it runs the page asks only about a visitor's game. */
    private pollUntil = 0;
    private lastShown = "";

    constructor(
        private readonly machine: Machine,
        private readonly listener: TerminalListener,
    ) {
        machine.onOutput = (byte) => {
            const letter = String.fromCharCode(byte);
            if (letter === "\n") {
                this.receive(this.partial);
                this.partial = "";
            } else if (letter !== "\r") {
                this.partial += letter;
            }
        };
    }

    /** One line from the user. It is shown when its turn comes. */
    type(text: string): void {
        const line = text.replace(/\p{Cc}/gu, " ").trim();
        if (line.toLowerCase() === "stop") this.stop();
        else if (line !== "") this.waiting.push({ line, hidden: false });
    }

    /** One line from the page, which does not wait behind an endless answer. */
    ask(line: string, onRefusal?: (cause: string) => void): void {
        this.interrupt();
        this.waiting.push({ line, hidden: true, onRefusal });
    }

    stop(): void {
        if (!this.interrupt()) this.waiting.push({ line: "stop", hidden: false });
    }

    /** Ends the user's answer, if one is running, and drops the lines typed after it. */
    interrupt(): boolean {
        this.waiting = this.waiting.filter(({ hidden }) => hidden);
        if (!this.asked || this.asked.hidden) return false;
        if (!this.machine.input.includes(CTRL_C.charCodeAt(0))) this.machine.send(CTRL_C);
        return true;
    }

    /** A visitor may have taken over, which narration does not tell. */
    expectPlay(): void {
        this.pollUntil = this.machine.ms + 2 * POLL_MS;
    }

    /** Call this often. */
    poll(): void {
        if (this.asked || this.pollAt === Infinity) return;
        const now = this.machine.ms;
        const request = this.waiting.shift();
        if (request) {
            this.send(request);
        } else if (this.mustWatch && this.narrating) {
            this.send({ line: "watch", hidden: true });
        } else if (now >= this.pollAt && (!this.narrating || now < this.pollUntil)) {
            this.askStatus();
        }
    }

    private askStatus(): void {
        this.status = new Map();
        this.pollAt = this.machine.ms + POLL_MS;
        this.send({ line: "status", hidden: true });
    }

    private send(request: Request): void {
        if (!request.hidden) {
            this.show(request.line, true);
            if (request.line.startsWith("#")) return; // A remark gets no answer.
            this.narrating = request.line.toLowerCase() === "watch";
        }
        this.mustWatch = request.line.toLowerCase() !== "watch";
        this.asked = request;
        this.machine.send(`${request.line}\n`);
    }

    private receive(line: string): void {
        if (line.startsWith("Benares ")) {
            this.show(line);
            this.narrating = true;
            this.askStatus();
        } else if (line === "ok" || line.startsWith("error: ")) {
            this.finish(line);
        } else if (this.status && (this.status.size > 0 || line.startsWith("mode "))) {
            const [name, ...value] = line.split(" ");
            this.status.set(name, value.join(" "));
        } else {
            const demo = /^# (hanoi|cindy|queens|temple)\b/.exec(line);
            if (demo) this.listener.onPuzzle(demo[1]);
            // Each `watch` names the demo anew.
            if (!demo || line !== this.lastShown) this.show(line);
        }
    }

    private show(line: string, typed = false): void {
        this.lastShown = line;
        this.listener.onLine(line, typed);
    }

    private finish(line: string): void {
        const { asked, status } = this;
        // A Ctrl-C that came just after its answer had ended has an `ok` of its own. That is why
        // `status`, whose first line is known, follows every other request.
        if (!asked || status?.size === 0) return;
        this.asked = this.status = undefined;
        if (status) {
            if (status.get("mode") === "play") this.expectPlay();
            this.listener.onPuzzle(status.get("puzzle") ?? "");
            this.listener.onStatus(status);
            return;
        }
        if (!asked.hidden) this.show(line);
        if (line !== "ok") asked.onRefusal?.(line.replace("error: ", ""));
        if (!(asked.hidden && asked.line === "watch")) this.askStatus();
    }
}
