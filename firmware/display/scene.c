#include "firmware/display/scene.h"

#include "hal/clock.h"
#include <string.h>

enum {
    BEAT_MS = 400,
    /* The first frame of a move must already differ from the last still one. */
    HEAD_START_MS = 12,
};

struct scene scene;

static uint16_t next_beat_ms;
static uint16_t move_began_ms, move_lasts_ms;

void scene_begin(enum scene_style style, uint8_t size, const uint8_t *cell)
{
    memset(&scene, 0, sizeof scene);
    scene.style = style;
    scene.size = size;
    scene.cell = cell;
    scene.cursor = SCENE_NONE;
    scene.mover = SCENE_NONE;
    scene.blamed = SCENE_NONE;
    scene.progress = SCENE_ARRIVED;
    scene.changed = true;
    next_beat_ms = clock_ms();
}

void scene_move(uint8_t piece, uint8_t from, uint8_t to, uint16_t duration_ms)
{
    scene.mover = piece;
    scene.from = from;
    scene.to = to;
    scene.progress = 0;
    scene.changed = true;
    move_lasts_ms = duration_ms;
    move_began_ms = clock_ms() - HEAD_START_MS;
}

void scene_mark(enum scene_mark mark, uint8_t at)
{
    scene.mark = mark;
    scene.mark_at = at;
    scene.blamed = SCENE_NONE;
    scene.blink = 0;
    scene.changed = true;
}

bool scene_needs_frame(void)
{
    return scene.changed || scene.progress != SCENE_ARRIVED || clock_reached(next_beat_ms);
}

void scene_advance(void)
{
    if (scene.progress != SCENE_ARRIVED) {
        uint16_t elapsed_ms = clock_ms() - move_began_ms;
        scene.progress = (uint16_t)(elapsed_ms * (UINT16_MAX / move_lasts_ms)) >> 8;
        if (elapsed_ms >= move_lasts_ms || scene.progress == SCENE_ARRIVED) {
            scene.progress = SCENE_ARRIVED;
            scene.changed = true;
        }
    }
    /* Each beat makes a frame even of a still scene, which mends any that noise has spoiled. */
    if (clock_reached(next_beat_ms)) {
        next_beat_ms += BEAT_MS;
        /* The first beat comes as the scene begins. */
        if (++scene.beat == 2) {
            scene.settled = true;
        }
        scene.blink = scene.blink == SCENE_BLINK_OFF ? SCENE_BLINK_OFF - 1 : scene.blink + 1;
        scene.view_focus = scene.focus;
        scene.view_row = scene.filled;
        scene.changed = true;
    }
}
