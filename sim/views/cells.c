#include "sim/views/cells.h"

#include "sim/views/look.h"
#include <curses.h>
#include <stdlib.h>

enum { UNLIT = 0x262626, BLACK = 0x000000, GLASS = 0x121212, LEAD = 0x808080 };

/* From the best to the smallest. */
enum oled_style { OLED_BLOCKS, OLED_DOTS, OLED_HALVED, OLED_STYLES };
enum leds_style { LEDS_SPACED, LEDS_PACKED, LEDS_STYLES };

struct area {
    int left, top, columns, rows;
};

struct plan {
    enum oled_style oled_style;
    enum leds_style leds_style;
    struct area oled, leds;
    int columns, rows;
};

static int channel(uint32_t rgb, int index)
{
    return rgb >> (16 - 8 * index) & 0xFF;
}

/* xterm's 256 colours hold a cube of 6 levels a channel from 16, and 24 greys from 232. */
static int nearest_colour(uint32_t rgb)
{
    int red = channel(rgb, 0), green = channel(rgb, 1), blue = channel(rgb, 2);
    int peak = red > green ? red : green;
    peak = peak > blue ? peak : blue;
    if (COLORS > 256)
        return (int)rgb;
    if (COLORS < 256)
        return peak < 0x30
                   ? COLOR_BLACK
                   : (red > peak * 0.6) | (green > peak * 0.6) << 1 | (blue > peak * 0.6) << 2;
    if (abs(red - green) < 16 && abs(green - blue) < 16 && peak > 4 && peak < 240)
        return 232 + (peak - 4) / 10;
    int cube = 0;
    for (int i = 0; i < 3; i++)
        cube = 6 * cube + (channel(rgb, i) < 48    ? 0
                           : channel(rgb, i) < 115 ? 1
                                                   : (channel(rgb, i) - 35) / 40);
    return 16 + cube;
}

void cells_use_colours(uint32_t foreground_rgb, uint32_t background_rgb)
{
    int pair = alloc_pair(nearest_colour(foreground_rgb), nearest_colour(background_rgb));
    pair = pair > 0 ? pair : 0;
    attr_set(A_NORMAL, 0, &pair);
}

static void put(int row, int column, wchar_t glyph, uint32_t foreground, uint32_t background)
{
    cells_use_colours(foreground, background);
    mvaddnwstr(row, column, &glyph, 1);
}

static uint32_t led_rgb(const struct leds *leds, int place)
{
    uint32_t rgb = look_to_rgb(look_of_led(leds->shown[place]));
    return rgb != BLACK ? rgb : UNLIT;
}

static void put_lamp(int row, int column, uint32_t rgb)
{
    put(row, column, rgb == UNLIT ? L'·' : L'●', rgb == UNLIT ? 0x444444 : rgb, BLACK);
}

/* A wrapped strip has a mark where it leaves one row and joins the next. */
static void draw_strip(const struct leds *leds, struct area area, enum leds_style style)
{
    int pitch = style == LEDS_SPACED ? 2 : 1, per_row = (area.columns - 2) / pitch;
    for (int place = 0; place < leds_count(leds); place++) {
        int row = area.top + place / per_row;
        put_lamp(row, area.left + 1 + place % per_row * pitch, led_rgb(leds, place));
        if (place > 0 && place % per_row == 0) {
            put(row - 1, area.left + area.columns - 1, L'»', LEAD, BLACK);
            put(row, area.left, L'»', LEAD, BLACK);
        }
    }
}

static void draw_matrix(const struct leds *leds, struct area area, enum leds_style style)
{
    int width = leds->config.wiring.width, count = leds_count(leds);
    for (int place = 0; place < count; place++) {
        int x = place % width, y = place / width;
        if (style == LEDS_SPACED)
            put_lamp(area.top + y, area.left + 2 * x, led_rgb(leds, place));
        else if (y % 2 == 0)
            put(area.top + y / 2, area.left + x, L'▀', led_rgb(leds, place),
                place + width < count ? led_rgb(leds, place + width) : BLACK);
    }
}

static bool any_lit(const struct machine *machine, int x, int y, int size)
{
    for (int i = 0; i < size * size; i++)
        if (machine_oled_pixel(machine, (uint8_t)(x + i % size), (uint8_t)(y + i / size)))
            return true;
    return false;
}

/* A Braille character is 2 dots by 4. */
static wchar_t oled_glyph(const struct machine *machine, enum oled_style style, int column, int row)
{
    static const uint8_t dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (style == OLED_BLOCKS)
        return L" ▀▄█"[any_lit(machine, column, 2 * row, 1) +
                       2 * any_lit(machine, column, 2 * row + 1, 1)];
    int size = style == OLED_HALVED ? 2 : 1, pattern = 0;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 2; x++)
            if (any_lit(machine, (2 * column + x) * size, (4 * row + y) * size, size))
                pattern |= dots[y][x];
    return pattern ? 0x2800 + pattern : L' ';
}

static void draw_oled(const struct machine *machine, struct area area, enum oled_style style)
{
    for (int row = 0; row < area.rows; row++) {
        uint8_t y = (uint8_t)(row * OLED_HEIGHT / area.rows);
        uint32_t ink = look_to_rgb(look_of_oled(machine_oled(machine), y));
        for (int column = 0; column < area.columns; column++)
            put(area.top + row, area.left + column, oled_glyph(machine, style, column, row), ink,
                GLASS);
    }
}

static struct area size_of_leds(const struct wiring *wiring, enum leds_style style)
{
    int pitch = style == LEDS_SPACED ? 2 : 1;
    if (wiring->width == 0)
        return (struct area){0};
    if (wiring->height > 1)
        return (struct area){.columns = wiring->width * pitch,
                             .rows = (wiring->height * pitch + 1) / 2};
    /* A strip is spaced only if that does not wrap it. */
    int room = style == LEDS_SPACED ? LEDS_MAX : COLS > 3 ? COLS - 2 : 1;
    int rows = (wiring->width - 1) / room + 1;
    return (struct area){.columns = ((wiring->width - 1) / rows + 1) * pitch + 2, .rows = rows};
}

static struct plan make_plan(const struct machine_config *config, enum oled_style oled_style,
                             enum leds_style leds_style, bool side_by_side)
{
    struct plan plan = {oled_style, leds_style,
                        .leds = size_of_leds(&config->leds.wiring, leds_style)};
    struct area *oled = &plan.oled, *leds = &plan.leds;
    if (config->oled.chip != OLED_NONE)
        *oled = (struct area){.columns = OLED_WIDTH >> oled_style,
                              .rows = OLED_HEIGHT / 2 >> oled_style};
    if (side_by_side) {
        int both = leds->columns + oled->columns, gap = COLS > both ? (COLS - both) / 3 : 0;
        plan.columns = both;
        plan.rows = leds->rows > oled->rows ? leds->rows : oled->rows;
        leds->left = gap;
        oled->left = COLS - gap - oled->columns;
        leds->top = (plan.rows - leds->rows) / 2;
        oled->top = (plan.rows - oled->rows) / 2;
    } else {
        plan.columns = leds->columns > oled->columns ? leds->columns : oled->columns;
        plan.rows = leds->rows + oled->rows;
        leds->left = COLS > leds->columns ? (COLS - leds->columns) / 2 : 0;
        oled->left = (COLS - oled->columns) / 2;
        leds->top = oled->rows;
    }
    return plan;
}

/* The first that fits, or else the smallest, of which the terminal shows what it can. */
static struct plan choose_plan(const struct machine_config *config, int rows)
{
    bool can_pair = config->leds.wiring.height > 1 && config->oled.chip != OLED_NONE;
    struct plan plan = {0};
    for (enum oled_style oled = 0; oled < OLED_STYLES; oled++) {
        for (enum leds_style leds = 0; leds < LEDS_STYLES; leds++) {
            for (int side_by_side = can_pair; side_by_side >= 0; side_by_side--) {
                plan = make_plan(config, oled, leds, side_by_side);
                if (plan.columns <= COLS && plan.rows <= rows)
                    return plan;
            }
        }
    }
    return plan;
}

int cells_draw_displays(const struct machine *machine, int top, int rows)
{
    struct plan plan = choose_plan(machine_config(machine), rows);
    plan.oled.top += top;
    plan.leds.top += top;
    draw_oled(machine, plan.oled, plan.oled_style);
    const struct leds *leds = machine_leds(machine);
    if (leds->config.wiring.height == 1)
        draw_strip(leds, plan.leds, plan.leds_style);
    else
        draw_matrix(leds, plan.leds, plan.leds_style);
    return plan.rows < rows ? plan.rows : rows;
}
