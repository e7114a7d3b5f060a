// Paints the LEDs as lights. Each of an LED's three dies has one picture, with its hot middle and
// its glow, and those pictures are added up. Only the part that changed is painted again.
import { BYTES_PER_LED } from "../machine/parts";
import { contextOf, element } from "./dom";

/** The duty cycle, of 255, that the screen shows as full. Factory settings go up to about 60. */
const FULL_DUTY = 52;
const GAMMA = 2.2;
/** Real dies are not the screen's primaries, and its pure blue would be too dark to see. */
const DIES = ["255 12 6", "0 210 24", "12 44 240"];
const HOT_MIDDLE = 64;
const UNLIT = "#17171b";
const LONGEST_ROW = 64;
const PICTURE_PIXELS = 1000;
const MOST_PITCH_PIXELS = 56;

// In pitches: the distance from one LED to the next.
const LENS_RADIUS = 0.36;
const MARGIN = 1;
const GLOW_RADIUS = MARGIN + 0.5;
const STRIP_ROW_SPACING = 2.5;

function pictureOfDie(colour: string, pitch: number): HTMLCanvasElement {
    const canvas = document.createElement("canvas");
    const radius = GLOW_RADIUS * pitch;
    canvas.width = canvas.height = 2 * radius;
    const context = contextOf(canvas);
    const light = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
    const lens = LENS_RADIUS / GLOW_RADIUS;
    const hot = colour.split(" ").map((channel) => Math.min(255, Number(channel) + HOT_MIDDLE));
    light.addColorStop(0, `rgb(${hot.join(" ")})`);
    light.addColorStop(0.8 * lens, `rgb(${colour} / 0.9)`);
    light.addColorStop(0.95 * lens, `rgb(${colour} / 0.8)`);
    light.addColorStop(1.1 * lens, `rgb(${colour} / 0.24)`);
    light.addColorStop(0.45, `rgb(${colour} / 0.09)`);
    light.addColorStop(0.7, `rgb(${colour} / 0.03)`);
    light.addColorStop(1, `rgb(${colour} / 0)`);
    context.fillStyle = light;
    context.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
}

export class LedDisplay {
    private readonly canvas = element<HTMLCanvasElement>("leds");
    private readonly context = contextOf(this.canvas);
    private pitch = 0;
    private dies: HTMLCanvasElement[] = [];
    /** The top left corner of each LED's glow, and the colour that it was last given. */
    private lamps: { x: number; y: number; shown?: number }[] = [];

    /** A long strip is folded into rows. */
    fit(width: number, height: number): void {
        const isStrip = height === 1;
        const rows = isStrip ? Math.ceil(width / LONGEST_ROW) : height;
        const columns = isStrip ? Math.ceil(width / rows) : width;
        const spacing = isStrip ? STRIP_ROW_SPACING : 1;
        const tall = (rows - 1) * spacing + 1;
        element("displays").dataset.shape =
            width === 0 ? "none" : isStrip ? "strip" : width < 2 * height ? "square" : "wide";
        this.lamps = [];
        if (width === 0) return;

        const most = PICTURE_PIXELS / Math.max(columns, tall);
        const pitch = 2 * Math.ceil(Math.min(MOST_PITCH_PIXELS, most) / 2);
        this.pitch = pitch;
        this.dies = DIES.map((colour) => pictureOfDie(colour, pitch));
        this.lamps = Array.from({ length: width * height }, (_, i) => ({
            x: (i % columns) * pitch,
            y: Math.floor(i / columns) * spacing * pitch,
        }));
        this.canvas.width = (columns + 2 * MARGIN) * pitch;
        this.canvas.height = (tall + 2 * MARGIN) * pitch;
        this.canvas.style.cssText = `--columns: ${columns}; --rows: ${tall}; --margin: ${MARGIN}`;
    }

    paint(leds: Uint8Array): void {
        const colours = new Uint32Array(leds.buffer, leds.byteOffset, this.lamps.length);
        const changed = this.lamps.filter(({ shown }, i) => shown !== colours[i]);
        if (changed.length === 0) return;

        const { context } = this;
        const side = 2 * GLOW_RADIUS * this.pitch;
        const [xs, ys] = [changed.map(({ x }) => x), changed.map(({ y }) => y)];
        const [left, right] = [Math.min(...xs), Math.max(...xs) + side];
        const [top, bottom] = [Math.min(...ys), Math.max(...ys) + side];
        context.save();
        context.beginPath();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        context.clearRect(left, top, right - left, bottom - top);
        context.globalCompositeOperation = "lighter";
        context.fillStyle = UNLIT;
        this.lamps.forEach((lamp, i) => {
            const { x, y } = lamp;
            lamp.shown = colours[i];
            if (x + side > left && x < right && y + side > top && y < bottom) {
                this.paintLamp(x, y, leds.subarray(i * BYTES_PER_LED));
            }
        });
        context.restore();
    }

    private paintLamp(x: number, y: number, duties: Uint8Array): void {
        const { context, pitch } = this;
        const middle = GLOW_RADIUS * pitch;
        context.globalAlpha = 1;
        context.beginPath();
        context.arc(x + middle, y + middle, LENS_RADIUS * pitch, 0, 2 * Math.PI);
        context.fill();
        // Too bright an LED is dimmed as a whole, so that it keeps its hue.
        const full = Math.max(FULL_DUTY, duties[0], duties[1], duties[2]);
        this.dies.forEach((die, channel) => {
            if (duties[channel] === 0) return;
            context.globalAlpha = (duties[channel] / full) ** (1 / GAMMA);
            context.drawImage(die, x, y);
        });
    }
}
