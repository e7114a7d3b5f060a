/* What an onlooker sees on a display: light and colour, with no idea of what they mean. */
#pragma once
#include "tests/board/rig.h"

enum display { ON_LEDS, ON_OLED };
enum { PICTURE_PIXELS = OLED_WIDTH * OLED_HEIGHT };

struct light {
    uint8_t red, green, blue; /* Linear. An RGBW LED's white is added to each. */
};

struct picture {
    int width, height;
    uint8_t brightest; /* Of any channel. */
    struct light pixels[PICTURE_PIXELS];
};

/* A hue is an angle in degrees. Faint pixels are those far dimmer than the brightest. */
enum { HUE_DARK = -3, HUE_FAINT = -2, HUE_WHITE = -1 };
enum { HUE_RED = 0, HUE_ORANGE = 15, HUE_YELLOW = 46, HUE_GREEN = 120, HUE_CYAN = 180 };
enum { HUE_BLUE = 240, HUE_VIOLET = 263 };

/* Edges are inclusive. A box with nothing in it has no pixels. */
struct box {
    int left, top, right, bottom, pixels;
};

void picture_take(struct picture *picture, enum display display);
bool picture_equal(const struct picture *a, const struct picture *b);

/* Outside the picture it is dark. */
int picture_hue(const struct picture *picture, int x, int y);
bool picture_lit(const struct picture *picture, int x, int y);
bool hues_match(int a, int b);

/* The box around all the pixels of a hue. */
struct box picture_find(const struct picture *picture, int hue);
void box_add(struct box *box, int x, int y);

/* Draws it in letters, for the report of a failure. */
void picture_print(const struct picture *picture);

bool display_is_dark(enum display display);

/* The OLED's lines of text, each ending in \n. The text lasts until the next call. */
const char *oled_text(void);

/* Runs until the OLED shows these words, and fails if it does not in time. */
void expect_words(const char *words, uint64_t within_us);
