/* Letters of 5 by 7 pixels, with an eighth row for tails: ASCII from the space to `z`. */
#pragma once
#include "hal/compiler.h"
#include <stdint.h>

enum { FONT_WIDTH = 5, FONT_PITCH = 6, FONT_LETTERS = 'z' - ' ' + 1 };

/* A byte is a column, bit 0 on top. */
extern const FLASH uint8_t font[FONT_LETTERS][FONT_WIDTH];
