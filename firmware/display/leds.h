/* Shows the scene on the LEDs, in two steps so that the serial input can be read in between. */
#pragma once
#include <stdbool.h>

/* Draws a frame in the scratch area, and returns whether there is one to send. It clears
 * `scene.changed`, unless it has to put the frame off. */
bool leds_draw(void);

/* Sends that frame. If serial input cuts it short, it sets `scene.changed` again. */
void leds_show(void);
