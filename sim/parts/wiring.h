/* Where each LED of a chain sits in a matrix. A strip of N is a matrix of N by 1. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum wiring_corner { WIRING_TOP_LEFT, WIRING_TOP_RIGHT, WIRING_BOTTOM_LEFT, WIRING_BOTTOM_RIGHT };

struct wiring {
    uint16_t width, height;
    enum wiring_corner corner; /* Where the first LED is. */
    bool by_columns;
    bool serpentine; /* Every second line runs backwards. */
};

struct wiring_place {
    uint16_t x, y; /* From the top left. */
};

/* The place of LED `index`, which must be less than width * height. */
struct wiring_place wiring_place(const struct wiring *wiring, uint16_t index);
