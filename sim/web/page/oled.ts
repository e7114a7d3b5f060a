// Paints the OLED's pixels that changed.
import { OLED_HEIGHT, OLED_WIDTH } from "../machine/parts";
import { contextOf, element } from "./dom";

const INK = "#d6eeff";
/** Large pixels that the browser then scales smoothly stay crisp and even at any size. */
const SCALE = 4;

export class OledDisplay {
    private readonly canvas = element<HTMLCanvasElement>("oled");
    private readonly context = contextOf(this.canvas);
    private readonly shown = new Uint8Array(OLED_WIDTH * OLED_HEIGHT);

    constructor() {
        this.canvas.width = SCALE * OLED_WIDTH;
        this.canvas.height = SCALE * OLED_HEIGHT;
        this.context.scale(SCALE, SCALE);
        this.context.fillStyle = INK;
    }

    paint(pixels: Uint8Array): void {
        for (let i = 0; i < pixels.length; i++) {
            if (pixels[i] === this.shown[i]) continue;
            const [x, y] = [i % OLED_WIDTH, Math.floor(i / OLED_WIDTH)];
            if (pixels[i]) this.context.fillRect(x, y, 1, 1);
            else this.context.clearRect(x, y, 1, 1);
        }
        this.shown.set(pixels);
    }
}
