/* Keeps the LEDs and the OLED, whichever are there, showing the scene. */
#pragma once
#include "firmware/display/scene.h"

/* Makes a frame when one is due, and keeps the OLED's bus busy in between. The longest call is an
 * LED frame; the OLED never makes it wait. */
void display_poll(void);

/* The largest scene size that every display can show whole, or with `roomiest` that one can. */
uint8_t display_capacity(enum scene_style style, bool roomiest);
