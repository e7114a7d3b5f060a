// Paints the OLED, pixel for pixel.
import { OLED_HEIGHT, OLED_WIDTH } from "../machine/parts";
import { contextOf, element } from "./dom";

const INK = [214, 238, 255];

export class OledDisplay {
    private readonly context = contextOf(element("oled"));
    private readonly image = new ImageData(OLED_WIDTH, OLED_HEIGHT);

    constructor() {
        for (let i = 0; i < this.image.data.length; i += 4) this.image.data.set(INK, i);
    }

    paint(pixels: Uint8Array): void {
        const { data } = this.image;
        let changed = false;
        for (let i = 0; i < pixels.length; i++) {
            const opacity = 255 * pixels[i];
            changed ||= data[4 * i + 3] !== opacity;
            data[4 * i + 3] = opacity;
        }
        if (changed) this.context.putImageData(this.image, 0, 0);
    }
}
