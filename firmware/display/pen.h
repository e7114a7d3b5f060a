/* The layout's drawing tool: it knows where each lane and slot lies on one surface, and carries the
 * sprite being built. A peg or a board's row is a lane, and a place along it a slot. */
#pragma once
#include "firmware/display/layout.h"
#include "firmware/display/sprite.h"

struct pen {
    struct sprite sprite; /* It may stray off the surface until it is drawn. */

    enum surface surface;
    uint16_t surface_width;
    uint8_t surface_height;
    bool on_strip;

    /* Where lane 0, slot 0 is, and how far each further lane and slot lies from there. */
    int16_t origin_x;
    uint8_t origin_y;
    uint16_t lane_dx;
    uint8_t lane_dy;
    uint8_t slot_dx;
    int8_t slot_dy;

    /* The size of a piece. */
    uint8_t piece_width, piece_height;
};

extern struct pen pen;

/* Measures a surface for a style, and zeroes the rest. */
void pen_take(enum surface surface, enum scene_style style);

/* Goes to a lane and slot, and takes the size of a piece. */
void pen_go(int8_t lane, int8_t slot);

/* Shrinks the sprite about its middle to a width. */
void pen_narrow(uint8_t width);

/* Moves the pen back along the path by which the mover comes here from (x, y): up to `top`, across,
 * and down. Call it last before pen_draw(). */
void pen_travel(int16_t x, int16_t y, int16_t top);

/* Draws the sprite. One that is not wholly on the surface, or is COLOUR_OFF, draws nothing. Set its
 * size again before the next. */
void pen_draw(enum shape_kind kind, enum colour colour);
