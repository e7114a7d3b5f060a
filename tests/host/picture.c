#include "tests/host/picture.h"

#include "firmware/display/font.h"
#include "firmware/display/leds.h"
#include "firmware/display/oled.h"
#include "firmware/display/scene.h"
#include "hal/system.h"
#include "tests/host/rig.h"

enum { ROW_LETTERS = 21, MOST_DRIFT = FAKE_OLED_WIDTH - ROW_LETTERS * FONT_PITCH };

static struct wiring chain;
static unsigned places[FAKE_MOST_LEDS];
static unsigned shifts[3]; /* Where each byte on the wire goes in a pixel. */

void fit_leds(struct wiring wiring, const char *order, bool rgbw)
{
    static const char *const corners[] = {[WIRING_TOP_LEFT] = "top-left",
                                          [WIRING_TOP_RIGHT] = "top-right",
                                          [WIRING_BOTTOM_LEFT] = "bottom-left",
                                          [WIRING_BOTTOM_RIGHT] = "bottom-right"};
    chain = wiring;
    for (unsigned led = 0; led < wiring.width * wiring.height; led++) {
        struct wiring_place place = wiring_place(&wiring, led);
        places[led] = place.y * wiring.width + place.x;
    }
    for (unsigned byte = 0; byte < COUNT_OF(shifts); byte++) {
        shifts[byte] = order[byte] == 'r' ? 0 : order[byte] == 'g' ? 8 : 16;
    }
    tell("set corner %s", corners[wiring.corner]);
    tell("set lines %s", wiring.by_columns ? "columns" : "rows");
    tell("set serpentine %s", wiring.serpentine ? "on" : "off");
    tell("set order %s", order);
    tell("set rgbw %s", rgbw ? "on" : "off");
    tell("set leds %ux%u", wiring.width, wiring.height);
}

void fit_plain_leds(unsigned width, unsigned height)
{
    fit_leds((struct wiring){.width = width, .height = height, .serpentine = true}, "grb", false);
}

void look_at_leds(struct picture *picture)
{
    picture->width = chain.width;
    picture->height = chain.height;
    for (unsigned led = 0; led < chain.width * chain.height; led++) {
        uint32_t wire = fake.leds.shown[led];
        picture->pixels[places[led]] =
            wire == 0 ? 0
                      : (wire & 0xff) << shifts[0] | (wire >> 8 & 0xff) << shifts[1] |
                            (wire >> 16 & 0xff) << shifts[2] | (wire & 0xff000000);
    }
}

void send_whole_led_frame(void)
{
    while (!oled_poll(true)) {
        system_sleep();
    }
    do {
        scene.changed = true;
    } while (!leds_draw());
    leds_show();
}

void finish_oled_transfers(void)
{
    while (!oled_poll(false)) {
        system_sleep();
    }
}

void look_at_oled(struct picture *picture)
{
    picture->width = FAKE_OLED_WIDTH;
    picture->height = FAKE_OLED_HEIGHT;
    for (unsigned y = 0; y < FAKE_OLED_HEIGHT; y++) {
        for (unsigned x = 0; x < FAKE_OLED_WIDTH; x++) {
            picture->pixels[y * FAKE_OLED_WIDTH + x] = fake_oled_pixel(x, y);
        }
    }
}

static char letter_at(const uint8_t *columns)
{
    for (unsigned letter = 0; letter < FONT_LETTERS; letter++) {
        if (memcmp(columns, font[letter], FONT_WIDTH) == 0 && columns[FONT_WIDTH] == 0) {
            return ' ' + letter;
        }
    }
    return '\0';
}

const char *read_page(const struct picture *oled, unsigned page)
{
    uint8_t columns[FAKE_OLED_WIDTH] = {0};
    for (unsigned i = 0; i < 8 * FAKE_OLED_WIDTH; i++) {
        columns[i % FAKE_OLED_WIDTH] |= oled->pixels[page * 8 * FAKE_OLED_WIDTH + i]
                                        << i / FAKE_OLED_WIDTH;
    }
    for (unsigned drift = 0; drift <= MOST_DRIFT; drift++) {
        char text[ROW_LETTERS + 1] = "";
        unsigned length = 0;
        while (length < ROW_LETTERS &&
               (text[length] = letter_at(columns + drift + length * FONT_PITCH)) != '\0') {
            length++;
        }
        if (length == ROW_LETTERS) {
            while (length != 0 && text[length - 1] == ' ') {
                text[--length] = '\0';
            }
            return format("%s", text + strspn(text, " "));
        }
    }
    rig_fail(__FILE__, __LINE__, "page %u of the OLED holds more than text", page);
}

const char *read_captions(void)
{
    static struct picture oled;
    run_ms(100);
    look_at_oled(&oled);
    return format("%s\n%s\n", read_page(&oled, 0), read_page(&oled, 1));
}

bool same_picture(const struct picture *one, const struct picture *other)
{
    return memcmp(one->pixels, other->pixels, one->width * one->height * sizeof *one->pixels) == 0;
}
