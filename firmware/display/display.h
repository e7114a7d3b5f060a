/* Keeps the LEDs and the OLED, whichever are there, showing the scene. */
#pragma once
#include "firmware/display/scene.h"

/* Takes the next step of a frame when one is due, and keeps the OLED's bus busy in between. The
 * longest step is sending to the LEDs. Returns true if it could go on at once. */
bool display_poll(void);

/* The scene has changed in answer to a visitor: show it without waiting for the next frame. */
void display_hurry(void);

/* Whether a frame has been begun and is not yet on the LEDs. */
bool display_is_mid_frame(void);

/* The largest scene size that every display can show whole, or with `roomiest` that one can. */
uint8_t display_capacity(enum scene_style style, bool roomiest);
