#include "sim/views/look.h"

#include <math.h>

struct light look_of_led(struct led_colour colour)
{
    const float exposure = 0.05f;
    struct light raw = {colour.red + colour.white, colour.green + colour.white,
                        colour.blue + colour.white};
    float peak = fmaxf(raw.red, fmaxf(raw.green, raw.blue));
    float gain = peak > 0 ? (1 - expf(-exposure * peak)) / peak : 0;
    /* A screen's pure blue is much darker than an LED's seems, so it gets some green. */
    return (struct light){raw.red * gain, fmaxf(raw.green, 0.06f * raw.blue) * gain,
                          raw.blue * gain};
}

struct light look_of_oled(const struct oled *oled, uint8_t y)
{
    static const struct light inks[] = {[OLED_WHITE] = {0.85f, 0.93f, 1},
                                        [OLED_YELLOW] = {1, 0.75f, 0.03f},
                                        [OLED_BLUE] = {0.07f, 0.6f, 1}};
    struct light ink = inks[oled_ink(oled, y)];
    float level = 0.7f + 0.3f * oled->registers.contrast / UINT8_MAX;
    return (struct light){ink.red * level, ink.green * level, ink.blue * level};
}

static uint32_t encode(float linear)
{
    enum { STEPS = 16383 };
    static uint8_t table[STEPS + 1];
    if (table[STEPS] == 0)
        for (int i = 0; i <= STEPS; i++)
            table[i] = (uint8_t)lroundf(UINT8_MAX * powf((float)i / STEPS, 1 / 2.2f));
    return table[linear < 1 ? (int)(linear * STEPS) : STEPS];
}

uint32_t look_to_rgb(struct light light)
{
    return encode(light.red) << 16 | encode(light.green) << 8 | encode(light.blue);
}
