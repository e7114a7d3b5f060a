/* Keeps the LEDs and the OLED, whichever are there, showing the scene. */
#pragma once
#include "firmware/display/scene.h"

/* Takes the next step of a frame when one is due, and keeps the OLED's bus busy in between. The
 * longest step is sending to the LEDs; the OLED never makes it wait. Returns true if it could go on
 * at once. */
bool display_poll(void);

/* Whether a frame has been begun and is not yet on the LEDs. */
bool display_is_mid_frame(void);

/* The largest scene size that every display can show whole, or with `roomiest` that one can. */
uint8_t display_capacity(enum scene_style style, bool roomiest);
