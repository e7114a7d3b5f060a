#include "tests/board/picture.h"

#include "firmware/display/font.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

static uint8_t with_white(uint8_t channel, uint8_t white)
{
    return channel + white > UINT8_MAX ? UINT8_MAX : channel + white;
}

static uint8_t strongest(struct light light)
{
    uint8_t most = light.red > light.green ? light.red : light.green;
    return most > light.blue ? most : light.blue;
}

static struct light light_at(enum display display, int index)
{
    if (display == ON_OLED) {
        bool lit = machine_oled_pixel(machine, index % OLED_WIDTH, (uint8_t)(index / OLED_WIDTH));
        return lit ? (struct light){UINT8_MAX, UINT8_MAX, UINT8_MAX} : (struct light){0};
    }
    struct led_colour led = machine_leds(machine)->shown[index];
    return (struct light){with_white(led.red, led.white), with_white(led.green, led.white),
                          with_white(led.blue, led.white)};
}

void picture_take(struct picture *picture, enum display display)
{
    const struct wiring *wiring = &machine_leds(machine)->config.wiring;
    picture->width = display == ON_OLED ? OLED_WIDTH : wiring->width;
    picture->height = display == ON_OLED ? OLED_HEIGHT : wiring->height;
    picture->brightest = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        picture->pixels[i] = light_at(display, i);
        if (strongest(picture->pixels[i]) > picture->brightest)
            picture->brightest = strongest(picture->pixels[i]);
    }
}

bool picture_equal(const struct picture *a, const struct picture *b)
{
    return memcmp(a->pixels, b->pixels, sizeof a->pixels[0] * a->width * a->height) == 0;
}

bool picture_lit(const struct picture *picture, int x, int y)
{
    return x >= 0 && x < picture->width && y >= 0 && y < picture->height &&
           strongest(picture->pixels[y * picture->width + x]) != 0;
}

int picture_hue(const struct picture *picture, int x, int y)
{
    if (!picture_lit(picture, x, y))
        return HUE_DARK;
    struct light light = picture->pixels[y * picture->width + x];
    int red = light.red, green = light.green, blue = light.blue;
    if (strongest(light) * 5 < picture->brightest * 2)
        return HUE_FAINT;
    if (red == green && green == blue)
        return HUE_WHITE;
    double angle = atan2(sqrt(3) * (green - blue), 2 * red - green - blue);
    return (int)lround(angle * 180 / M_PI + 360) % 360;
}

bool hues_match(int a, int b)
{
    enum { TOLERANCE = 6 };
    int apart = abs(a - b);
    return a < 0 || b < 0 ? a == b : apart <= TOLERANCE || apart >= 360 - TOLERANCE;
}

void box_add(struct box *box, int x, int y)
{
    if (box->pixels++ == 0)
        *box = (struct box){x, y, x, y, 1};
    box->left = x < box->left ? x : box->left;
    box->right = x > box->right ? x : box->right;
    box->top = y < box->top ? y : box->top;
    box->bottom = y > box->bottom ? y : box->bottom;
}

struct box picture_find(const struct picture *picture, int hue)
{
    struct box box = {0};
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (hues_match(picture_hue(picture, x, y), hue))
                box_add(&box, x, y);
    return box;
}

void picture_print(const struct picture *picture)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            int hue = picture_hue(picture, x, y);
            print_error("%c",
                        hue < 0 ? " .#"[hue - HUE_DARK] : "ROYYYGGGGGCCCCBBBVVVPPPP"[hue / 15]);
        }
        print_error("|\n");
    }
}

bool display_is_dark(enum display display)
{
    static struct picture picture;
    picture_take(&picture, display);
    return picture.brightest == 0;
}

static char letter_of(const uint8_t *columns)
{
    for (int letter = 0; letter < FONT_LETTERS; letter++)
        if (memcmp(columns, font[letter], FONT_WIDTH) == 0)
            return (char)(' ' + letter);
    return '\0';
}

/* Reads letters wherever they stand. Any gap wider than that between letters is one space. */
static char *read_page(char *end, uint8_t page)
{
    uint8_t columns[OLED_WIDTH] = {0};
    for (uint8_t x = 0; x < OLED_WIDTH; x++)
        for (uint8_t bit = 0; bit < 8; bit++)
            columns[x] |= machine_oled_pixel(machine, x, page * 8 + bit) << bit;
    const char *start = end;
    for (int x = 0, expected = 0; x + FONT_WIDTH <= OLED_WIDTH; x++) {
        char letter = letter_of(columns + x);
        if (letter <= ' ')
            continue;
        if (end != start && x != expected)
            *end++ = ' ';
        *end++ = letter;
        expected = x + FONT_PITCH;
        x += FONT_WIDTH - 1;
    }
    *end++ = '\n';
    return end;
}

const char *oled_text(void)
{
    static char text[OLED_PAGES * OLED_WIDTH];
    char *end = text;
    for (uint8_t page = 0; page < OLED_PAGES; page++)
        end = read_page(end, page);
    *end = '\0';
    return text;
}

void expect_words(const char *words, uint64_t within_us)
{
    uint64_t deadline = machine_us(machine) + within_us;
    while (!strstr(oled_text(), words)) {
        expect(machine_us(machine) < deadline, "no \"%s\" on the OLED:\n%s", words, oled_text());
        run(MS(10));
    }
}
