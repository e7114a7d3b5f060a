/* What the OLED should show, kept as a short list of sprites and three rows of text, and which
 * parts of that it does not show yet. Any part can be drawn again at any time. */
#pragma once
#include "firmware/display/scratch.h"
#include "firmware/display/sprite.h"
#include "firmware/text/text.h"

enum {
    /* The picture leaves room to drift sideways, against burn-in. */
    OLED_DRIFT_PIXELS = 2,
    OLED_PICTURE_WIDTH = OLED_WIDTH - OLED_DRIFT_PIXELS,
    /* Sprites lie below row 16, where two-colour modules change colour. */
    OLED_PICTURE_TOP = 16,
    OLED_PICTURE_HEIGHT = 48,
    OLED_FOOTER_HEIGHT = 8,
};

/* Two rows above the picture, and one over its last eight rows. */
enum PACKED text_row { ROW_HEADLINE, ROW_MESSAGE, ROW_FOOTER, TEXT_ROWS };

/* Ends a capture, and replaces a row with its text, centred. */
void oled_picture_take_text(enum text_row row, const struct text_capture *captured);

/* Give each sprite of a frame, in the same order as in the last frame, then end the frame. */
void oled_picture_add(const struct sprite *sprite);
void oled_picture_end_frame(void);

/* Moves the picture one pixel further on its drift. */
void oled_picture_drift(void);

/* Marks a page, or all, to be sent again. */
void oled_picture_spoil_page(uint8_t page);
void oled_picture_spoil(void);

struct oled_run {
    uint8_t page, column, length;
};

/* Draws the next run of columns that must be sent, and counts it as sent. Returns its place, with a
 * length of 0 if there is none. */
struct oled_run oled_picture_draw_next(uint8_t columns[OLED_WIDTH]);
