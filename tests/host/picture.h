/* What a viewer sees on the fake board's displays. */
#pragma once
#include "hal/host/fake.h"
#include "sim/parts/wiring.h"

/* Each pixel is 0xWWBBGGRR, and on the OLED 0 or 1. */
struct picture {
    unsigned width, height;
    uint32_t pixels[FAKE_OLED_WIDTH * FAKE_OLED_HEIGHT];
};

/* Fits such a chain, and tells the firmware so. `order` is a value of that setting. */
void fit_leds(struct wiring wiring, const char *order, bool rgbw);

/* Tells the firmware of a strip or matrix that is wired as it expects by default. */
void fit_plain_leds(unsigned width, unsigned height);

void look_at_leds(struct picture *picture);

/* Without turning the loop, these let the displays catch up with the scene as it stands. */
void send_whole_led_frame(void);
void finish_oled_transfers(void);

void look_at_oled(struct picture *picture);

/* Reads the letters on a page of eight rows, without the spaces at the ends. The test fails if
 * there is anything else on that page. The text lasts as that of format() does. */
const char *read_page(const struct picture *oled, unsigned page);

/* The two rows of text above the picture, as they will soon be, with a \n after each. */
const char *read_captions(void);

bool same_picture(const struct picture *one, const struct picture *other);
