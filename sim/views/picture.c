#include "sim/views/picture.h"

#include "sim/cli/die.h"
#include "sim/views/canvas.h"
#include <gdfontmb.h>
#include <string.h>

enum {
    MARGIN = 24,
    OLED_SCALE = 4,
    BEZEL = 12,
    MODULE_WIDTH = OLED_WIDTH * OLED_SCALE + 2 * BEZEL,
    MODULE_HEIGHT = OLED_HEIGHT * OLED_SCALE + 2 * BEZEL,
    LEDS_WIDTH = 900,    /* What a strip or a wide matrix may fill. */
    MATRIX_HEIGHT = 320, /* And a matrix, if its cells can stay large enough. */
    LARGEST_CELL = 34,
    SMALLEST_CELL = 7,
    LONGEST_LINE = 150, /* A longer strip is wrapped. */
    PANEL_RIM = 6,
    BUTTON_SIZE = 36,
    BUTTON_PITCH = 56,
    BUTTONS = CONTACT_NEXT + 1
};

static const struct light ground = {0.003f, 0.0035f, 0.005f}, panel = {0.0007f, 0.0008f, 0.001f},
                          edge = {0.014f, 0.016f, 0.022f}, unlit = {0.006f, 0.0065f, 0.008f},
                          pressed = {0.8f, 0.55f, 0.12f}, black = {0, 0, 0};

struct layout {
    int width, height;
    struct box leds, oled, buttons;
    int cell, columns, rows, row_pitch;
    bool is_strip;
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static void size_leds(struct layout *layout, const struct wiring *wiring)
{
    layout->is_strip = wiring->height == 1;
    layout->rows = layout->is_strip ? (wiring->width - 1) / LONGEST_LINE + 1 : wiring->height;
    layout->columns = layout->is_strip ? (wiring->width - 1) / layout->rows + 1 : wiring->width;
    int fitting = least(LEDS_WIDTH / layout->columns, MATRIX_HEIGHT / layout->rows);
    layout->cell = most(SMALLEST_CELL, least(LARGEST_CELL, fitting));
    layout->row_pitch = layout->cell + (layout->is_strip ? 4 * PANEL_RIM : 0);
    layout->leds.width = layout->columns * layout->cell + 2 * PANEL_RIM;
    layout->leds.height = (layout->rows - 1) * layout->row_pitch + layout->cell + 2 * PANEL_RIM;
}

/* Puts a part under the others, in the middle. */
static void stack(struct layout *layout, struct box *part)
{
    part->x = (layout->width - part->width) / 2;
    part->y = layout->height;
    layout->height += part->height > 0 ? part->height + MARGIN : 0;
}

static struct layout lay_out(const struct machine_config *config)
{
    struct layout layout = {.height = MARGIN};
    struct box *leds = &layout.leds, *oled = &layout.oled;
    layout.buttons = (struct box){.width = BUTTONS * BUTTON_PITCH, .height = BUTTON_SIZE};
    if (config->leds.wiring.width > 0)
        size_leds(&layout, &config->leds.wiring);
    if (config->oled.chip != OLED_NONE)
        *oled = (struct box){.width = MODULE_WIDTH, .height = MODULE_HEIGHT};

    if (oled->width > 0 && !layout.is_strip && leds->width > 0 &&
        leds->width < 1.5 * leds->height) {
        int height = most(leds->height, oled->height);
        *leds =
            (struct box){MARGIN, MARGIN + (height - leds->height) / 2, leds->width, leds->height};
        oled->x = leds->width + 2 * MARGIN;
        oled->y = MARGIN + (height - oled->height) / 2;
        layout.width = oled->x + oled->width + MARGIN;
        layout.height += height + MARGIN;
    } else {
        layout.width = most(layout.buttons.width, most(leds->width, oled->width)) + 2 * MARGIN;
        stack(&layout, oled);
        stack(&layout, leds);
    }
    stack(&layout, &layout.buttons);
    return layout;
}

static struct box inset(struct box box, int by)
{
    return (struct box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static void paint_panel(struct canvas *canvas, struct box box, struct light face)
{
    canvas_paint(canvas, inset(box, -1), 7, edge);
    canvas_paint(canvas, box, 6, face);
}

/* A wrapped strip reads as lines of text do, with a lead from each end to the next beginning. */
static void paint_strip(struct canvas *canvas, const struct layout *layout, int count)
{
    const struct light copper = {0.09f, 0.05f, 0.02f};
    struct box tape = layout->leds;
    tape.height = layout->cell + 2 * PANEL_RIM;
    int half = layout->row_pitch / 2, right = tape.x + tape.width, reach = 2 * PANEL_RIM;
    for (int row = 0; row + 1 < layout->rows; row++) {
        int y = tape.y + tape.height / 2 + row * layout->row_pitch;
        struct box turns[] = {{right - 2 * reach, y, 3 * reach, half + 1},
                              {tape.x - reach, y + half, 3 * reach, half + 1}};
        for (int i = 0; i < 2; i++) {
            canvas_paint(canvas, turns[i], 7, copper);
            canvas_paint(canvas, inset(turns[i], 1), 6, ground);
        }
        canvas_paint(canvas, (struct box){tape.x, y + 1, tape.width, 2 * half - 1}, 0, ground);
        canvas_paint(canvas, (struct box){tape.x, y + half, tape.width, 1}, 0, copper);
    }
    for (; count > 0; count -= layout->columns, tape.y += layout->row_pitch) {
        tape.width = least(count, layout->columns) * layout->cell + 2 * PANEL_RIM;
        paint_panel(canvas, tape, panel);
    }
}

static struct box cell_of(const struct layout *layout, int place)
{
    return (struct box){layout->leds.x + PANEL_RIM + place % layout->columns * layout->cell,
                        layout->leds.y + PANEL_RIM + place / layout->columns * layout->row_pitch,
                        layout->cell, layout->cell};
}

static void paint_leds(struct canvas *canvas, const struct layout *layout, const struct leds *leds)
{
    if (layout->is_strip)
        paint_strip(canvas, layout, leds_count(leds));
    else
        paint_panel(canvas, layout->leds, panel);
    for (int place = 0; place < leds_count(leds); place++) {
        struct box lens = inset(cell_of(layout, place), (layout->cell + 2) / 4);
        canvas_paint(canvas, lens, lens.width / 2.0f, unlit);
    }
    for (int place = 0; place < leds_count(leds); place++)
        canvas_shine(canvas, cell_of(layout, place), look_of_led(leds->shown[place]));
}

static void paint_oled(struct canvas *canvas, struct box module, const struct machine *machine)
{
    paint_panel(canvas, module, black);
    for (uint8_t y = 0; y < OLED_HEIGHT; y++) {
        struct light ink = look_of_oled(machine_oled(machine), y);
        struct light seam = {ink.red * 0.7f, ink.green * 0.7f, ink.blue * 0.7f};
        for (uint8_t x = 0; x < OLED_WIDTH; x++) {
            if (!machine_oled_pixel(machine, x, y))
                continue;
            struct box pixel = {module.x + BEZEL + x * OLED_SCALE,
                                module.y + BEZEL + y * OLED_SCALE, OLED_SCALE, OLED_SCALE};
            canvas_paint(canvas, pixel, 0, seam);
            pixel.width = pixel.height = OLED_SCALE - 1;
            canvas_paint(canvas, pixel, 0, ink);
        }
    }
}

static struct box button_of(const struct layout *layout, int contact)
{
    return (struct box){layout->buttons.x + contact * BUTTON_PITCH +
                            (BUTTON_PITCH - BUTTON_SIZE) / 2,
                        layout->buttons.y, BUTTON_SIZE, BUTTON_SIZE};
}

static void label_buttons(gdImagePtr image, const struct layout *layout,
                          const struct machine *machine)
{
    static char labels[BUTTONS][5] = {"A", "B", "C", "Hint", "Next"};
    gdFontPtr font = gdFontGetMediumBold();
    for (int contact = 0; contact < BUTTONS; contact++) {
        struct box button = button_of(layout, contact);
        gdImageString(image, font,
                      button.x + (BUTTON_SIZE + 1 - font->w * (int)strlen(labels[contact])) / 2,
                      button.y + (BUTTON_SIZE - font->h) / 2, (unsigned char *)labels[contact],
                      machine_contact_is_closed(machine, contact) ? 0x201808 : 0x9098A4);
    }
}

gdImagePtr picture_draw(const struct machine *machine)
{
    struct layout layout = lay_out(machine_config(machine));
    struct canvas canvas = canvas_new(layout.width, layout.height, ground);
    if (layout.oled.width > 0)
        paint_oled(&canvas, layout.oled, machine);
    if (layout.leds.width > 0)
        paint_leds(&canvas, &layout, machine_leds(machine));
    for (int contact = 0; contact < BUTTONS; contact++)
        canvas_paint(&canvas, button_of(&layout, contact), BUTTON_SIZE / 2.0f,
                     machine_contact_is_closed(machine, contact) ? pressed : edge);
    gdImagePtr image = canvas_finish(&canvas);
    label_buttons(image, &layout, machine);
    return image;
}

void picture_observe(const struct machine *machine, struct appearance *appearance)
{
    memcpy(appearance->leds, machine_leds(machine)->shown, sizeof appearance->leds);
    for (uint8_t y = 0; y < OLED_HEIGHT; y++)
        for (uint8_t x = 0; x < OLED_WIDTH; x++)
            appearance->oled[y][x] = machine_oled_pixel(machine, x, y);
    appearance->contrast = machine_oled(machine)->registers.contrast;
    for (enum contact contact = 0; contact < CONTACT_COUNT; contact++)
        appearance->closed[contact] = machine_contact_is_closed(machine, contact);
}

void picture_save(const struct machine *machine, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        die_of_errno(path);
    gdImagePtr image = picture_draw(machine);
    gdImagePng(image, file);
    gdImageDestroy(image);
    if (ferror(file) | fclose(file))
        die_of_errno(path);
}
