/* A picture in linear light, so that lights that overlap add up as real ones do. */
#pragma once
#include "sim/views/look.h"
#include <gd.h>

struct box {
    int x, y, width, height;
};

struct canvas {
    int width, height;
    struct light *pixels;
};

struct canvas canvas_new(int width, int height, struct light ground);

/* Paints a box with round, smooth corners. A square with a radius of half its side is a disc. */
void canvas_paint(struct canvas *canvas, struct box box, float radius, struct light colour);

/* Adds a lamp in the middle of a square cell: a pale core, a body and a halo beyond the cell. */
void canvas_shine(struct canvas *canvas, struct box cell, struct light colour);

/* Frees the canvas, and returns it as an image for the caller to destroy. */
gdImagePtr canvas_finish(struct canvas *canvas);
