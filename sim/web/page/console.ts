// The console panel: a bounded log of plain text, a line to type in, and examples to click.
import { all, element } from "./dom";
import type { Terminal } from "./terminal";

const MOST_LINES = 1000;

function kindOf(line: string, typed: boolean): string {
    if (typed) return "typed";
    if (line.startsWith("error: ")) return "refusal";
    return line === "ok" || line.startsWith("#") ? "aside" : "";
}

export class ConsoleLog {
    private readonly log = element("log");
    private fresh: { line: string; typed: boolean }[] = [];

    add(line: string, typed: boolean): void {
        this.fresh.push({ line, typed });
    }

    /** Lines arrive by the hundred, so the page is laid out once for all of them. */
    paint(): void {
        if (this.fresh.length === 0) return;
        const { log } = this;
        // Someone who has scrolled back to read is left in peace, until they type.
        const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
        const follow = atEnd || this.fresh.some(({ typed }) => typed);
        for (const { line, typed } of this.fresh.splice(0)) {
            const row = log.appendChild(document.createElement("div"));
            row.textContent = line;
            row.className = kindOf(line, typed);
        }
        for (let extra = log.childElementCount - MOST_LINES; extra > 0; extra--) {
            log.firstElementChild?.remove();
        }
        if (follow) log.scrollTop = log.scrollHeight;
    }
}

/** `onUse` is called whenever the user wants an answer. */
export function wireConsole(terminal: Terminal, onUse: () => void): void {
    const input = element<HTMLInputElement>("command");
    let previous = "";
    const type = (text: string) => {
        for (const line of text.split(/[\r\n]/)) terminal.type(line);
        onUse();
    };

    element("prompt").addEventListener("submit", (event) => {
        event.preventDefault();
        type(input.value);
        previous = input.value || previous;
        input.value = "";
    });
    // A text field would join pasted lines, such as the answer to `get`, into one.
    input.addEventListener("paste", (event) => {
        const text = event.clipboardData?.getData("text") ?? "";
        if (!/[\r\n]/.test(text.trim())) return;
        event.preventDefault();
        type(text);
    });
    input.addEventListener("keydown", (event) => {
        const nothingToCopy = input.selectionStart === input.selectionEnd;
        if (event.ctrlKey && event.key === "c" && nothingToCopy) type("stop");
        if (event.key === "ArrowUp") {
            event.preventDefault();
            input.value = previous;
        }
    });
    element("stop").addEventListener("click", () => type("stop"));
    for (const example of all("#examples button")) {
        example.addEventListener("click", () => {
            terminal.interrupt();
            type(example.textContent ?? "");
        });
    }
}
