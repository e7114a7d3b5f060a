/* Where games and displays meet. A game says what stands where and what is moving; each display
 * works out how that looks at its size. The displays know three styles of picture, and no puzzle's
 * rules.
 *
 * A game also keeps here what is only aim and not position: the cursor, and which disk is
 * lifted. */
#pragma once
#include "hal/compiler.h"
#include <stdbool.h>
#include <stdint.h>

/*                  cell[i] is                   the mover's piece is   its from and to, and a mark,
 *   SCENE_PEGS     the peg of disk i            a disk                 are pegs
 *   SCENE_ROW      the enum marble in place i   an enum marble         are places
 *   SCENE_GRID     the column taken in row i    a row                  are columns */
enum PACKED scene_style { SCENE_PEGS, SCENE_ROW, SCENE_GRID, SCENE_BLANK };

enum PACKED marble { MARBLE_RED, MARBLE_GREEN, MARBLE_NONE };

enum {
    SCENE_PEG_COUNT = 3,
    SCENE_GOAL_PEG = 1,
    SCENE_NONE = 0xff,   /* No piece; as a column, the space beside the board. */
    SCENE_LIFTED = 0x80, /* Added to a peg: in the air above it. */
    SCENE_ARRIVED = 0xff,
    SCENE_COUNTDOWN_MAX = 8,
    SCENE_BLINK_OFF = 2,
};

enum PACKED scene_mark { MARK_NONE, MARK_HINT, MARK_BACK, MARK_REFUSED };

enum PACKED scene_effect {
    EFFECT_NONE,
    EFFECT_WIN,
    EFFECT_PERFECT_WIN,
    EFFECT_TALLY,  /* Too many disks to stack: LEDs show one light each, coloured by its peg. */
    EFFECT_WIRING, /* The self-test's pattern, along the LED chain as it is wired. */
};

struct scene {
    enum scene_style style;
    uint8_t size;        /* Disks, places or rows. */
    const uint8_t *cell; /* The position after the mover's move. The game owns it. */
    uint8_t filled;      /* Rows of a grid that hold a piece. */
    uint8_t cursor;      /* A column of the first empty row, or SCENE_NONE. */

    /* The one piece in motion. It stays the mover once it has arrived. */
    uint8_t mover, from, to;
    uint8_t progress; /* 0 to SCENE_ARRIVED. */
    bool taking_back;

    /* A sign. On a grid it is in the first empty row, but MARK_BACK is on the last piece.
     */
    enum scene_mark mark;
    uint8_t mark_at;
    uint8_t blamed; /* The disk, place or row that explains a refusal, or SCENE_NONE. It blinks. */

    enum scene_effect effect;
    uint8_t countdown; /* A bar, 0 to SCENE_COUNTDOWN_MAX long. */

    /* The disk, place or column that a display too small for the whole must keep in view. */
    uint8_t focus;

    bool changed; /* Whoever changes the scene sets this, and the displays clear it. */

    /* Kept by scene_advance(), for the displays. These change only on a slow beat, so that neither
     * blinking nor scrolling can flash, however fast the game goes. */
    uint8_t beat;
    bool settled;  /* On show for a whole beat. To replace it sooner could make a flash. */
    uint8_t blink; /* A new mark starts at 0, and so stays for a beat at least. */
    uint8_t view_focus, view_row;
};

extern struct scene scene;

/* Starts a still scene with no marks. The caller then sets `focus`. */
void scene_begin(enum scene_style style, uint8_t size, const uint8_t *cell);

/* Sets a piece travelling. The mover before it arrives at once. */
void scene_move(uint8_t piece, uint8_t from, uint8_t to, uint16_t duration_ms);

/* Shows a mark at once, and blames nothing. */
void scene_mark(enum scene_mark mark, uint8_t at);

/* Whether the displays have anything new to show. */
bool scene_needs_frame(void);

/* Brings the motion and the beat up to the present, for a frame. If `changed` is then not set, only
 * the mover has moved. */
void scene_advance(void);
