#include "firmware/display/oled_picture.h"

#include "firmware/display/font.h"
#include <string.h>

enum {
    /* Enough for the fullest scene. Stars come last, and those that do not fit are left out. */
    MAX_SPRITES = 24,
    /* Two, so that the ends of a sliding disk are sent without its middle. */
    RUNS_PER_PAGE = 2,
    RUNS = OLED_PAGES * RUNS_PER_PAGE,
    FOOTER_PAGE = OLED_PAGES - 1,
};

struct kept_sprite {
    struct shape shape;
    uint8_t x, y;
};

/* Columns `first` to `end - 1` of the panel; none if `end` is 0. */
struct stale_run {
    uint8_t first, end;
};

static struct kept_sprite sprites[MAX_SPRITES];
static uint8_t sprite_count, sprites_added;
static uint8_t text[TEXT_ROWS][TEXT_CAPTURE_LETTERS]; /* Counted from the space, so 0 is blank. */
static struct stale_run stale[RUNS];
static uint8_t stale_count, last_run;
static uint8_t drift;

static NOINLINE void spoil_columns(uint8_t page, uint8_t first, uint8_t end)
{
    struct stale_run *run = &stale[page * RUNS_PER_PAGE];
    /* Starting a second transfer costs as much as sending a header's worth of columns. */
    if (run->end != 0 && (first > (uint8_t)(run->end + OLED_HEADER_BYTES) ||
                          run->first > (uint8_t)(end + OLED_HEADER_BYTES))) {
        run++;
    }
    if (run->end == 0) {
        stale_count++;
        run->first = first;
    } else if (first < run->first) {
        run->first = first;
    }
    if (end > run->end) {
        run->end = end;
    }
}

void oled_picture_spoil_page(uint8_t page)
{
    spoil_columns(page, 0, OLED_WIDTH);
}

void oled_picture_spoil(void)
{
    memset(stale, 0, sizeof stale);
    stale_count = 0;
    for (uint8_t page = 0; page < OLED_PAGES; page++) {
        oled_picture_spoil_page(page);
    }
}

void oled_picture_drift(void)
{
    drift = drift == OLED_DRIFT_PIXELS ? 0 : drift + 1;
    oled_picture_spoil();
}

void oled_picture_take_text(enum text_row row, const struct text_capture *captured)
{
    text_end_capture();
    uint8_t length = captured->length;
    uint8_t index = -(uint8_t)((uint8_t)(TEXT_CAPTURE_LETTERS - length) / 2);
    uint8_t *shown = text[row];
    for (uint8_t x = 0; x < OLED_PICTURE_WIDTH; x += FONT_PITCH, index++, shown++) {
        uint8_t letter = index < length ? captured->letters[index] - ' ' : 0;
        if (*shown != letter) {
            *shown = letter;
            spoil_columns(row == ROW_FOOTER ? FOOTER_PAGE : row, x + drift, x + drift + FONT_WIDTH);
        }
    }
}

/* Spoils `width` columns from `x`, on the pages that the sprite touches. */
static NOINLINE void spoil_under(const struct kept_sprite *sprite, uint8_t x, uint8_t width)
{
    if (width != 0) {
        x += drift;
        uint8_t last_page = (uint8_t)(sprite->y + sprite->shape.height - 1) / 8;
        for (uint8_t page = sprite->y / 8; page <= last_page; page++) {
            spoil_columns(page, x, x + width);
        }
    }
}

static NOINLINE void replace(struct kept_sprite *kept, const struct shape *shape, uint8_t x,
                             uint8_t y)
{
    spoil_under(kept, kept->x, kept->shape.width);
    *kept = (struct kept_sprite){*shape, x, y};
    spoil_under(kept, x, shape->width);
}

/* A disk is the same all along, apart from the column at each end. */
static NOINLINE void slide_disk(struct kept_sprite *kept, uint8_t x)
{
    uint8_t left = x < kept->x ? x : kept->x;
    uint8_t swept = x + kept->x - 2 * left + 1;
    kept->x = x;
    spoil_under(kept, left, swept);
    spoil_under(kept, left + kept->shape.width - 1, swept);
}

NOINLINE void oled_picture_add(const struct sprite *sprite)
{
    if (sprites_added == MAX_SPRITES) {
        return;
    }
    struct kept_sprite *kept = &sprites[sprites_added++];
    const struct shape *shape = &sprite->shape;
    uint8_t x = (uint8_t)sprite->x, y = (uint8_t)sprite->y + OLED_PICTURE_TOP;
    bool alike = kept->y == y && kept->shape.kind == shape->kind &&
                 kept->shape.width == shape->width && kept->shape.height == shape->height;
    if (alike && kept->x == x) {
        return;
    }
    if (alike && shape->kind == SHAPE_DISK && shape->width != 0) {
        slide_disk(kept, x);
    } else {
        replace(kept, shape, x, y);
    }
}

void oled_picture_end_frame(void)
{
    for (uint8_t i = sprites_added; i < sprite_count; i++) {
        spoil_under(&sprites[i], sprites[i].x, sprites[i].shape.width);
        sprites[i].shape.width = 0;
    }
    sprite_count = sprites_added;
    sprites_added = 0;
}

/* `first` is the picture's x of columns[0]. It wraps below 0, which the comparisons allow for. */
static NOINLINE void draw_sprite(const struct kept_sprite *sprite, uint8_t *columns, int8_t top,
                                 uint8_t first, uint8_t length)
{
    const struct shape *shape = &sprite->shape;
    uint8_t column = 0, at = sprite->x - first;
    if (sprite->x < first && first < OLED_WIDTH) {
        column = -at;
        at = 0;
    }
    if (column >= shape->width || at >= length) {
        return;
    }
    uint8_t last = shape->width - 1;
    uint8_t left = last - column < length - at ? shape->width - column : length - at;
    uint8_t box = shape_rows(top, shape->height);
    columns += at;
    if (shape->kind == SHAPE_SQUARES) {
        /* A quarter of the pixels, so that light squares look grey behind the pieces. */
        for (; left != 0; left--, column++, columns++) {
            *columns |= (column & 1) ? 0 : shape_column(shape, column, top) & 0x55;
        }
        return;
    }
    /* Blocks and disks, which are the widest, are the same between their end columns. */
    bool flat = shape->kind <= SHAPE_DISK;
    while (left != 0) {
        if (flat && column != 0) {
            for (; left != 0 && column != last; left--, column++) {
                *columns++ |= box;
            }
        }
        if (left != 0) {
            *columns = (*columns & ~box) | shape_column(shape, column++, top);
            columns++;
            left--;
        }
    }
}

static void draw_text(const uint8_t *letters, uint8_t *columns, uint8_t first, uint8_t length)
{
    uint8_t at = -first;
    for (uint8_t left = TEXT_CAPTURE_LETTERS; left != 0; left--, at += FONT_PITCH) {
        uint8_t letter = *letters++;
        if (letter != 0 && letter < FONT_LETTERS &&
            (uint8_t)(at + FONT_WIDTH) < (uint8_t)(length + FONT_WIDTH)) {
            const FLASH uint8_t *glyph = font[letter];
            for (uint8_t x = at; x != (uint8_t)(at + FONT_WIDTH); x++, glyph++) {
                if (x < length) {
                    columns[x] |= *glyph;
                }
            }
        }
    }
}

struct oled_run oled_picture_draw_next(uint8_t columns[OLED_WIDTH])
{
    if (stale_count == 0) {
        return (struct oled_run){0};
    }
    stale_count--;
    /* In turn, so that a busy page cannot starve the others. */
    uint8_t index = last_run;
    while (stale[index = (uint8_t)(index + 1) % RUNS].end == 0) {
    }
    last_run = index;
    struct oled_run run = {index / RUNS_PER_PAGE, stale[index].first,
                           stale[index].end - stale[index].first};
    stale[index].end = 0;

    memset(columns, 0, run.length);
    uint8_t first = run.column - drift;
    for (const struct kept_sprite *sprite = sprites; sprite < sprites + sprite_count; sprite++) {
        int8_t top = (int8_t)(sprite->y - run.page * 8);
        if (top < 8 && (int8_t)(top + sprite->shape.height) > 0) {
            draw_sprite(sprite, columns, top, first, run.length);
        }
    }
    if (run.page < ROW_FOOTER || run.page == FOOTER_PAGE) {
        draw_text(text[run.page == FOOTER_PAGE ? ROW_FOOTER : run.page], columns, first,
                  run.length);
    }
    return run;
}
