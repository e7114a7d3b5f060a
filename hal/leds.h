/* The waveform for a chain of WS2812 or SK6812 LEDs. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum {
    LEDS_PALETTE_COLOURS = 15,
    LEDS_PALETTE_STRIDE = 4,
    /* A frame of this many bytes ends before input at the full rate fills an empty serial queue. */
    LEDS_SHORT_FRAME_BYTES = 800,
};

union led_colour {
    /* In the order of the wire. The fourth is sent only to RGBW chains. */
    uint8_t bytes[LEDS_PALETTE_STRIDE];
    uint16_t tally; /* Working room for whoever mixes the palette. */
};

struct led_frame {
    /* A palette index for each LED, two to a byte, the earlier LED in the low half. */
    const uint8_t *pixels;
    uint16_t count; /* At least 1. */
    bool rgbw;
    /* Whether to stop early, rather than lose input, when the serial queue is filling. */
    bool yields;
    union led_colour palette[LEDS_PALETTE_COLOURS];
};

/* Sends a frame with interrupts off, and returns false if it stopped early. It first waits until
 * the last frame has had 300 us to latch. No I2C transfer may be under way. */
bool leds_send(const struct led_frame *frame);
