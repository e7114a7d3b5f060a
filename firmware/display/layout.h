/* Turns the scene into sprites that fill a display of any size. Strips, matrices and the OLED share
 * this one layout; a display under 7 pixels high lays the lanes of a scene end to end. */
#pragma once
#include "firmware/display/scene.h"

enum PACKED surface { SURFACE_LEDS, SURFACE_OLED };

/* The largest scene size that the surface shows whole. The LEDs must not be off. */
uint8_t layout_capacity(enum surface surface, enum scene_style style);

/* Hands each sprite to led_picture or oled_picture, back to front. */
void layout_draw(enum surface surface);
