#include "firmware/display/led_palette.h"

#include "firmware/display/led_picture.h"
#include "firmware/store/record.h"
#include <string.h>

enum {
    CHANNELS = 3,
    WHITE_CHANNEL = 3,
    /* The dimmest level, of 256, at which the rainbow's colours all still differ. */
    LEAST_LEVEL = 6,
    /* Colours up to this one are faint, and must not round down to dark while the cap can afford
       them. */
    LAST_FAINT = COLOUR_GOAL,
};

_Static_assert((int)COLOUR_COUNT <= LEDS_PALETTE_COLOURS, "every colour has an entry");

/* Linear light. To the eye, red is far dimmer than green, and blue than orange. */
static const FLASH uint8_t full_colours[COLOUR_LEAVING][CHANNELS] = {
    [COLOUR_DIM] = {8, 8, 8},        [COLOUR_STAND] = {40, 40, 40},
    [COLOUR_GOAL] = {0, 56, 0},      [COLOUR_WHITE] = {200, 200, 200},
    [COLOUR_RED] = {255, 0, 0},      [COLOUR_ORANGE] = {255, 64, 0},
    [COLOUR_YELLOW] = {220, 170, 0}, [COLOUR_GREEN] = {0, 255, 0},
    [COLOUR_CYAN] = {0, 180, 180},   [COLOUR_BLUE] = {0, 0, 255},
    [COLOUR_VIOLET] = {96, 0, 255},  [COLOUR_PINK] = {255, 0, 96},
};

/* Where red, green and blue go on the wire, two bits each, for each value of the `order` setting.
 */
#define PLACES(red, green, blue) ((red) | (green) << 2 | (blue) << 4)
static const FLASH uint8_t wire_places[] = {PLACES(1, 0, 2), PLACES(0, 1, 2), PLACES(1, 2, 0),
                                            PLACES(0, 2, 1), PLACES(2, 0, 1), PLACES(2, 1, 0)};

static uint8_t scale(uint8_t value, uint8_t level)
{
    return (uint16_t)(value * level) >> 8;
}

/* Writes a colour at full brightness in wire order, and returns the sum of its channels. */
static uint16_t write_colour(uint8_t *bytes, uint8_t colour)
{
    uint8_t share = UINT8_MAX;
    if (colour >= COLOUR_LEAVING) {
        share = colour == COLOUR_ENTERING ? led_mover.fraction : ~led_mover.fraction;
        colour = led_mover.colour;
    }
    const FLASH uint8_t *full = full_colours[colour];
    /* An RGBW LED has a channel of its own for the greys. */
    if (record.settings.rgbw && full[0] == full[1] && full[0] == full[2]) {
        return bytes[WHITE_CHANNEL] = scale(full[0], share);
    }
    uint8_t places = wire_places[record.settings.colour_order];
    uint16_t sum = 0;
    for (uint8_t channel = 0; channel < CHANNELS; channel++, places >>= 2) {
        sum += bytes[places & 3] = scale(*full++, share);
    }
    return sum;
}

/* To spare the stack, each colour's LEDs are counted in the place where the colour will then go. */
static void count_leds(union led_colour *entries, const uint8_t *pixels, uint16_t count)
{
    /* By runs of equal bytes, of which most pictures are made. */
    for (const uint8_t *end = pixels + (count + 1) / 2; pixels != end;) {
        const uint8_t *start = pixels;
        uint8_t pair = *pixels++;
        while (pixels != end && *pixels == pair) {
            pixels++;
        }
        if (pair != 0) {
            entries[(uint8_t)(pair & 0x0f)].tally += pixels - start;
            entries[(uint8_t)(pair >> 4)].tally += pixels - start;
        }
    }
    entries[COLOUR_OFF].tally = 0;
}

uint16_t led_palette_mix(struct led_frame *frame)
{
    union led_colour *entries = frame->palette;
    memset(entries, 0, sizeof frame->palette);
    count_leds(entries, frame->pixels, frame->count);

    uint32_t load = 0;
    uint16_t faint_load = 0;
    for (uint8_t colour = COLOUR_DIM; colour < COLOUR_COUNT; colour++) {
        uint16_t leds = entries[colour].tally;
        if (leds != 0) {
            entries[colour].tally = 0;
            load += (uint32_t)write_colour(entries[colour].bytes, colour) * leds;
            faint_load += colour <= LAST_FAINT ? CHANNELS * leds : 0;
        }
    }

    /* A channel at 255 draws 20 mA. Scaling rounds down, so it stays within this sum. */
    uint32_t allowed = (uint32_t)record.settings.power_ma * (255 * 4 / 20) / 4;
    uint8_t faint_least = allowed / 2 >= faint_load;
    if (faint_least) {
        allowed -= faint_load;
    }
    uint8_t level = LEAST_LEVEL - 2 + (uint8_t)(record.settings.brightness * 5 / 2);
    if (allowed < load) {
        uint8_t affordable = (uint8_t)((allowed << 8) / load);
        if (affordable < level) {
            level = affordable;
        }
    }

    uint8_t *byte = (uint8_t *)entries;
    for (uint8_t i = 0; i < COLOUR_COUNT * LEDS_PALETTE_STRIDE; i++, byte++) {
        if (*byte != 0) {
            *byte = scale(*byte, level);
            if (*byte == 0 && i < (LAST_FAINT + 1) * LEDS_PALETTE_STRIDE) {
                *byte = faint_least;
            }
        }
    }
    return (uint16_t)(faint_least << 8 | level);
}
