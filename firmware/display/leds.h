/* Shows the scene on the LEDs. */
#pragma once
#include <stdbool.h>

/* Draws a frame in the scratch area and sends it. Returns false if the frame was cut short to make
 * way for serial input, and should be sent again. */
bool leds_show(void);
