/* The colours that an LED can have. The OLED ignores them. */
#pragma once
#include "hal/compiler.h"

enum PACKED colour {
    COLOUR_OFF,
    COLOUR_DIM, /* Boards, rods and tracks. */
    COLOUR_STAND,
    COLOUR_GOAL,
    COLOUR_WHITE,

    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_VIOLET,
    COLOUR_PINK,

    /* The mover's colour, shared between the LEDs that it is leaving and entering. */
    COLOUR_LEAVING,
    COLOUR_ENTERING,
    COLOUR_COUNT,

    COLOUR_RAINBOW = COLOUR_RED,
    RAINBOW_COLOURS = COLOUR_LEAVING - COLOUR_RED,
};
