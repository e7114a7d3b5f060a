// The five buttons follow a finger, a mouse or a key down and up, since holding Hint has a meaning.
import type { Contact } from "../machine/parts";
import { all } from "./dom";

export function wireButtons(setContact: (name: Contact, closed: boolean) => void): void {
    for (const button of all("[data-contact]")) {
        const set = (closed: boolean) => {
            if (closed === button.classList.contains("down")) return;
            button.classList.toggle("down", closed);
            setContact(button.dataset.contact as Contact, closed);
        };
        wirePointer(button, set);
        wireKeys(button, set);
        // A key that is let go in another window sends no event here.
        addEventListener("blur", () => set(false));
    }
}

function wirePointer(button: HTMLElement, set: (closed: boolean) => void): void {
    button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        button.setPointerCapture(event.pointerId);
        set(true);
    });
    button.addEventListener("lostpointercapture", () => set(false));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader clicks with no pointer.
    button.addEventListener("click", (event) => {
        if (event.detail !== 0) return;
        set(true);
        set(false);
    });
}

function wireKeys(button: HTMLElement, set: (closed: boolean) => void): void {
    const shortcuts = button.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ") ?? [];
    let heldBy: string | undefined;

    addEventListener("keydown", (event) => {
        const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
        if (isTyping || event.ctrlKey || event.altKey || event.metaKey) return;
        const activates = event.target === button && (event.key === " " || event.key === "Enter");
        if (activates || shortcuts.includes(event.key.toLowerCase())) {
            event.preventDefault();
            heldBy = event.code;
            set(true);
        }
    });
    addEventListener("keyup", (event) => {
        if (event.code !== heldBy) return;
        event.preventDefault();
        heldBy = undefined;
        set(false);
    });
}
