/* Brightness, the current cap and the colour order work on the palette, not on each LED. */
#pragma once
#include "hal/leds.h"

/* Fills in the palette for the frame's pixels, as bright as the settings and the current cap allow.
 * Returns a number that is the same whenever the resting colours are. */
uint16_t led_palette_mix(struct led_frame *frame);
