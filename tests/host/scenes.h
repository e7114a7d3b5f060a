/* Scenes made up for the displays, and what a viewer can tell from their pictures. Nothing here
 * knows where a piece is drawn or what it looks like: its place is where the picture changes when
 * it is taken away. */
#pragma once
#include "firmware/display/scene.h"
#include "tests/host/picture.h"

/* Takes a picture of the scene as it stands. */
typedef void camera(struct picture *picture);

struct kind {
    enum scene_style style;
    unsigned size;
};

/* From all zeros, goes through every size of every style, and then returns false. */
bool next_kind(struct kind *kind);

/* A random position, with every piece at rest and no marks. */
void stage_still(enum scene_style style, unsigned size, uint64_t *seed);

/* The same with a random mover, mark, cursor, effect and countdown, as games combine them. */
void stage_busy(enum scene_style style, unsigned size, uint64_t *seed);

/* Of a still scene: every piece can be seen, in its place among the others, and can be told from
 * those that it must not be taken for. `name` is for the message. */
void expect_pieces_legible(camera *take, const char *name);

/* Of a still scene: each mark, and a grid's cursor, can be seen wherever it is put. */
void expect_marks_visible(camera *take, const char *name);
