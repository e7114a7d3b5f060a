/* Neither display keeps a picture between frames, so they take turns with one scratch area: the
 * LEDs may draw only while no I2C transfer is prepared or under way. */
#pragma once
#include "firmware/store/record.h"

enum { OLED_WIDTH = 128, OLED_PAGES = 8, OLED_HEADER_BYTES = 8 };

union scratch {
    uint8_t led_pixels[LEDS_MAX / 2];
    /* One is drawn while the other is on the bus. */
    uint8_t oled_transfers[2][OLED_HEADER_BYTES + OLED_WIDTH];
};

extern union scratch scratch;
