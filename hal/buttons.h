/* The five buttons and the key switch, debounced in the background. */
#pragma once
#include "hal/compiler.h"
#include <stdint.h>

/* A, B and C equal the numbers of the pegs above them. */
enum PACKED button {
    BUTTON_A,
    BUTTON_B,
    BUTTON_C,
    BUTTON_HINT,
    BUTTON_NEXT,
    BUTTON_COUNT,
    BUTTON_KEY = BUTTON_COUNT,
    BUTTON_NONE
};

/* Bit b is set while contact b is closed. A level counts once it has lasted 6 ms. */
uint8_t buttons_held(void);

/* Bit b is set if contact b has closed since the last call. A button that is already down at
 * start-up makes no press. */
uint8_t buttons_take_presses(void);
