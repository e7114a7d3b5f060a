// What the page's address may ask for. It can give `play` or `show` one argument, and nothing else:
// no character that ends or erases a line gets through. The firmware judges the position.
const USUAL_SIZES = new Map([
    ["hanoi", "3"],
    ["cindy", "2"],
    ["queens", "4"],
    ["temple", ""],
]);
const POSITION = /^[a-z0-9_| ]{0,140}$/i;

export interface Link {
    kiosk: boolean;
    command?: string;
    fault?: string;
}

export function readLink(query: string): Link {
    const fields = new URLSearchParams(query.toLowerCase());
    const isOn = (name: string) => !/^(0|off|no|false)$/.test(fields.get(name) ?? "off");
    const kiosk = isOn("kiosk");
    const puzzle = fields.get("puzzle")?.trim();
    const position = fields.get("position")?.trim();
    if (puzzle === undefined && position === undefined) return { kiosk };

    const usualSize = USUAL_SIZES.get(puzzle ?? "");
    if (usualSize === undefined) {
        return { kiosk, fault: `expected puzzle=${[...USUAL_SIZES.keys()].join(", ")}` };
    }
    if (position && !POSITION.test(position)) {
        return { kiosk, fault: "bad position; expected a size, or letters such as CBA or R_GRG" };
    }
    const verb = isOn("demo") || puzzle === "temple" ? "show" : "play";
    return { kiosk, command: `${verb} ${puzzle} ${position || usualSize}` };
}

/** The query that starts from a game's position, if that is one that can be typed. */
export function linkTo(puzzle = "", position = ""): string | undefined {
    if (puzzle !== "hanoi" && puzzle !== "cindy") return undefined;
    return `?${new URLSearchParams({ puzzle, position })}`;
}
