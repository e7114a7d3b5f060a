/* The displays drawn in a terminal's character cells, through ncurses. */
#pragma once
#include "sim/machine.h"

/* Sets the colours of what is written next, to the nearest that the terminal has. */
void cells_use_colours(uint32_t foreground_rgb, uint32_t background_rgb);

/* Draws the displays from row `top`, as large as fits in `rows`, and returns the rows used. */
int cells_draw_displays(const struct machine *machine, int top, int rows);
