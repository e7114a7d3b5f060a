/* Crowns on a chequered board. On a strip each row is a marker with its squares laid out after it.
 */
#include "firmware/display/styles.h"

enum { OLED_LEAST_PITCH = 6, MOST_ROWS = 16, STRETCH = 3 };

static uint8_t board_side(void)
{
    return pen.surface_width < pen.surface_height ? (uint8_t)pen.surface_width : pen.surface_height;
}

uint16_t grid_capacity(void)
{
    if (!pen.on_strip) {
        return pen.surface == SURFACE_OLED ? board_side() / OLED_LEAST_PITCH : board_side();
    }
    uint8_t rows = MOST_ROWS;
    while ((uint16_t)(rows * (rows + 1)) > pen.surface_width) {
        rows--;
    }
    return rows;
}

static void measure(uint8_t shown)
{
    if (pen.on_strip) {
        pen.lane_dx = pen.surface_width / shown;
        /* A shape is at most 255 pixels wide. */
        uint8_t pitch =
            (uint8_t)((pen.lane_dx > UINT8_MAX ? UINT8_MAX : pen.lane_dx) / (shown + 1));
        pen.origin_x = pen.slot_dx = pen.piece_width = pitch + (pitch == 0);
        pen.piece_height = pen.surface_height;
        return;
    }
    uint8_t pitch = board_side() / shown;
    /* Where the squares can spare it, the board stands clear of the captions. */
    pitch -= pen.surface == SURFACE_OLED && pitch > OLED_LEAST_PITCH;
    /* An odd width has a middle for the crown's point. */
    pen.piece_width = pen.piece_height = pitch < 4 ? pitch : (pitch - 1) | 1;
    pen.slot_dx = pen.lane_dy = pitch;
    /* A banner of LEDs, such as 32x8, gets wide squares: a board seen from a low angle. */
    if (pen.surface == SURFACE_LEDS && pen.surface_width >= STRETCH * pen.surface_height) {
        pen.slot_dx *= STRETCH;
        pen.piece_width = pen.slot_dx;
    }
    pen.origin_x = (pen.surface_width - (uint8_t)(shown * pen.slot_dx)) / 2;
    pen.origin_y = (uint8_t)(pen.surface_height - shown * pitch) / 2;
}

static void draw_board_row(uint8_t lane, uint8_t shown)
{
    if (pen.on_strip) {
        pen_go((int8_t)lane, -1);
        pen_draw(SHAPE_BLOCK, COLOUR_GOAL);
    }
    uint8_t height = pen.on_strip ? pen.surface_height : pen.lane_dy;
    for (uint8_t slot = lane & 1; slot < shown; slot += 2) {
        pen_go((int8_t)lane, (int8_t)slot);
        pen.sprite.shape.height = height;
        if (height == pen.slot_dx) {
            /* True squares can go as one sprite, and on the OLED they must. */
            pen.sprite.shape.width = (shown - slot) * height;
            pen_draw(SHAPE_SQUARES, COLOUR_DIM);
            return;
        }
        pen.sprite.shape.width = pen.slot_dx;
        pen_draw(SHAPE_BLOCK, COLOUR_DIM);
    }
}

static uint8_t first_row, first_column;

/* A square outside the window may still lie on the surface, beside the board: keep it off. */
static NOINLINE void go_to_square(uint8_t row, uint8_t column, uint8_t shown)
{
    row -= first_row;
    column -= first_column;
    pen_go((int8_t)row, (int8_t)column);
    if (row >= shown || (uint8_t)(column + 1) > shown) {
        pen.sprite.shape.width = 0;
    }
}

/* Dots from the blamed piece to the square that it attacks. */
static void draw_attack(uint8_t shown)
{
    uint8_t column = scene.cell[scene.blamed];
    int8_t slope = (int8_t)((scene.mark_at > column) - (scene.mark_at < column));
    for (uint8_t row = scene.blamed + 1; row < scene.filled; row++) {
        column += slope;
        go_to_square(row, column, shown);
        pen_draw(SHAPE_STAR, COLOUR_RED);
    }
}

void grid_draw(uint8_t shown)
{
    measure(shown);
    for (uint8_t lane = 0; lane < shown; lane++) {
        draw_board_row(lane, shown);
    }
    first_row = window_start(shown, scene.view_row, shown / 2);
    first_column = window_start(shown, scene.view_focus, shown / 2);

    bool moving = scene.progress != SCENE_ARRIVED;
    for (uint8_t row = first_row; row < scene.filled; row++) {
        if (!moving || row != scene.mover) {
            go_to_square(row, scene.cell[row], shown);
            pen_draw(SHAPE_CROWN, is_visible(row) ? COLOUR_YELLOW : COLOUR_OFF);
        }
    }
    if (moving) {
        go_to_square(scene.mover, scene.from, shown);
        int16_t x = pen.sprite.x;
        go_to_square(scene.mover, scene.to, shown);
        pen_travel(x, pen.sprite.y, pen.sprite.y);
        pen_draw(scene.taking_back ? SHAPE_REWIND : SHAPE_CROWN,
                 scene.taking_back ? COLOUR_VIOLET : COLOUR_YELLOW);
    }
    if (scene.cursor != SCENE_NONE) {
        go_to_square(scene.filled, scene.cursor, shown);
        pen_draw(SHAPE_FRAME, COLOUR_CYAN);
    }
    if (scene.blamed != SCENE_NONE) {
        draw_attack(shown);
    }
    go_to_square(scene.filled - (scene.mark == MARK_BACK), scene.mark_at, shown);
}
