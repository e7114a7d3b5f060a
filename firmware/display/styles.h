/* The layout of each scene style, for layout.c alone. The pen has been taken for the surface.
 *
 * A ..._capacity() is the largest size that fits. A ..._draw() draws `shown` disks, places or rows,
 * from 1 to that capacity, around the scene's focus, and leaves the pen where the mark belongs. */
#pragma once
#include "firmware/display/pen.h"

uint16_t pegs_capacity(void);
void pegs_draw(uint8_t shown);
void pegs_draw_tally(void);

uint16_t row_capacity(void);
void row_draw(uint8_t shown);

uint16_t grid_capacity(void);
void grid_draw(uint8_t shown);

/* The first of `shown` items, such that `before` of them come before `focus` if the ends allow. */
static inline uint8_t window_start(uint8_t shown, uint8_t focus, uint8_t before)
{
    uint8_t first = focus > before ? focus - before : 0;
    uint8_t last_first = scene.size - shown;
    return first < last_first ? first : last_first;
}

/* Whether a piece at rest is drawn now: a blamed one blinks. */
static inline bool is_visible(uint8_t piece)
{
    return piece != scene.blamed || scene.blink != SCENE_BLINK_OFF;
}
