/* Disks on three pegs. On a strip each peg is a marker with its disks laid out after it. */
#include "firmware/display/styles.h"

enum {
    /* A short tower gets the pegs of one this tall, or its disks would be cubes. */
    LEAST_SLOTS = 6,
    OLED_MOST_DISKS = 10,
    TALLY_SIDE = 8,
};

uint16_t pegs_capacity(void)
{
    /* Besides the disks a peg has its stand, and a slot to lift into. */
    if (pen.on_strip || pen.surface_width < SCENE_PEG_COUNT) {
        uint16_t lane = pen.surface_width / SCENE_PEG_COUNT;
        return lane < 2 ? 0 : lane - 2;
    }
    return pen.surface == SURFACE_OLED ? OLED_MOST_DISKS : pen.surface_height - 2;
}

/* Returns the slot that a disk is lifted to. */
static uint8_t measure(uint8_t shown)
{
    uint16_t lane = pen.surface_width / SCENE_PEG_COUNT;
    if (pen.on_strip) {
        uint8_t pitch = (uint8_t)(lane / (shown + 2));
        /* A strip too short for the smallest game has no room to lift a disk, but still shows it.
         */
        pitch += pitch == 0;
        pen.lane_dx = lane;
        pen.origin_x = pen.slot_dx = pitch;
        pen.piece_width = pitch - (pitch > 2);
        pen.piece_height = pen.surface_height;
        return shown;
    }
    /* An odd width has a middle for the rod. */
    pen.piece_width = lane > 2 ? (uint8_t)(lane - 1) | 1 : (uint8_t)lane;
    pen.lane_dx = (pen.surface_width + 1) / SCENE_PEG_COUNT;
    pen.origin_x = (pen.surface_width - 2 * pen.lane_dx - pen.piece_width) / 2;

    uint8_t room = pen.surface_height - 1;
    uint8_t pitch = room / (uint8_t)(shown < LEAST_SLOTS ? LEAST_SLOTS : shown + 1);
    uint8_t thickest = pen.piece_width / 2 + (pen.piece_width < 2);
    if (pitch > thickest) {
        pitch = thickest;
    }
    pen.slot_dy = (int8_t)-pitch;
    pen.origin_y = room - pitch;
    pen.piece_height = pitch - (pitch > 2);
    uint8_t slots = room / pitch;
    return (slots < INT8_MAX ? slots : INT8_MAX) - 1;
}

static void draw_peg(uint8_t peg, uint8_t top_slot)
{
    if (!pen.on_strip) {
        pen_go((int8_t)peg, (int8_t)(top_slot - 1));
        pen.sprite.shape.height = (uint8_t)(pen.surface_height - pen.sprite.y);
        pen_narrow(pen.piece_height > 3 ? 3 : 1);
        pen_draw(SHAPE_BLOCK, COLOUR_DIM);
    }
    pen_go((int8_t)peg, -1);
    if (!pen.on_strip) {
        pen.sprite.shape.height = 1;
    }
    pen_draw(SHAPE_BLOCK, peg == SCENE_GOAL_PEG ? COLOUR_GOAL : COLOUR_STAND);
}

/* Red is kept for refusals. Neighbours differ most when a short tower takes every other hue. */
static enum colour disk_colour(uint8_t disk)
{
    enum { HUES = RAINBOW_COLOURS - 1 };
    if (scene.size <= RAINBOW_COLOURS / 2) {
        return COLOUR_ORANGE + 2 * disk;
    }
    /* Quicker than a division, for so few disks. */
    while (disk >= HUES) {
        disk -= HUES;
    }
    return COLOUR_ORANGE + disk;
}

/* Goes to a slot of a peg, with the width of the disk that is `rank` places below the largest. */
static NOINLINE void go_to_disk(uint8_t peg, uint8_t slot, uint8_t rank, uint8_t shown)
{
    pen_go((int8_t)peg, (int8_t)slot);
    if (!pen.on_strip) {
        uint8_t half = (uint8_t)(pen.piece_width + 1) / 2;
        uint8_t inset =
            half >= shown ? (uint8_t)(half / shown) * rank : (uint16_t)(half * rank) / shown;
        pen_narrow(pen.piece_width - 2 * inset);
    }
}

void pegs_draw(uint8_t shown)
{
    uint8_t top_slot = measure(shown);
    uint8_t heights[SCENE_PEG_COUNT];
    for (uint8_t peg = 0; peg < SCENE_PEG_COUNT; peg++) {
        heights[peg] = 0;
        draw_peg(peg, top_slot);
    }

    uint8_t largest = window_start(shown, scene.view_focus, shown - 1) + shown - 1;
    for (uint8_t rank = 0; rank < shown; rank++) {
        uint8_t disk = largest - rank, peg = scene.cell[disk];
        enum colour colour = is_visible(disk) ? disk_colour(disk) : COLOUR_OFF;
        go_to_disk(peg, heights[peg], rank, shown);
        if (disk == scene.mover) {
            /* Only larger disks can lie under it, and those are all counted by now. */
            uint8_t from = scene.from & ~SCENE_LIFTED;
            go_to_disk(from, scene.from & SCENE_LIFTED ? top_slot : heights[from], rank, shown);
            int16_t x = pen.sprite.x, y = pen.sprite.y;
            go_to_disk(peg, scene.to & SCENE_LIFTED ? top_slot : heights[peg], rank, shown);
            pen_travel(x, y, pen.origin_y + top_slot * pen.slot_dy);
        }
        heights[peg]++;
        pen_draw(SHAPE_DISK, colour);
    }
    pen_go((int8_t)scene.mark_at, (int8_t)top_slot);
}

void pegs_draw_tally(void)
{
    static const FLASH enum colour peg_colours[] = {COLOUR_ORANGE, COLOUR_GREEN, COLOUR_BLUE};
    uint8_t per_lane = pen.on_strip ? scene.size : TALLY_SIDE;
    uint8_t across = (uint8_t)(pen.surface_width / per_lane);
    uint8_t down = pen.on_strip ? pen.surface_height : pen.surface_height / TALLY_SIDE;
    pen.slot_dx = across + (across == 0);
    pen.lane_dy = down + (down == 0);
    pen.piece_width = pen.slot_dx - (across > 1);
    pen.piece_height = pen.lane_dy - (down > 1);
    const uint8_t *peg = scene.cell, *end = peg + scene.size;
    for (int8_t lane = 0; peg != end; lane++) {
        /* Once a sprite is off the surface so are the rest of its lane, and none needs a width. */
        pen_go(lane, 0);
        for (uint8_t left = per_lane; left != 0 && peg != end; left--) {
            pen_draw(SHAPE_BLOCK, peg_colours[*peg++]);
            pen.sprite.x += pen.slot_dx;
        }
    }
}
