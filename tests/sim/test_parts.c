/* The LED, wiring and OLED models, against figures worked out from the datasheets. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include "sim/parts/leds.h"
#include "sim/parts/oled.h"
#include <cmocka.h>

enum { TICKS_PER_SECOND = 16000000, TICKS_PER_MS = 16000, LATCH = 4800 };

static struct leds leds;
static struct oled oled;
static uint64_t now;

static void every_wiring_of_three_by_two(void **state)
{
    static const struct {
        enum wiring_corner corner;
        bool by_columns, serpentine;
        const char *picture; /* The index of each LED, as one reads the matrix. */
    } rows[] = {
        {WIRING_TOP_LEFT, 0, 0, "012345"},     {WIRING_TOP_LEFT, 0, 1, "012543"},
        {WIRING_TOP_LEFT, 1, 0, "024135"},     {WIRING_TOP_LEFT, 1, 1, "034125"},
        {WIRING_TOP_RIGHT, 0, 0, "210543"},    {WIRING_TOP_RIGHT, 0, 1, "210345"},
        {WIRING_TOP_RIGHT, 1, 0, "420531"},    {WIRING_TOP_RIGHT, 1, 1, "430521"},
        {WIRING_BOTTOM_LEFT, 0, 0, "345012"},  {WIRING_BOTTOM_LEFT, 0, 1, "543012"},
        {WIRING_BOTTOM_LEFT, 1, 0, "135024"},  {WIRING_BOTTOM_LEFT, 1, 1, "125034"},
        {WIRING_BOTTOM_RIGHT, 0, 0, "543210"}, {WIRING_BOTTOM_RIGHT, 0, 1, "345210"},
        {WIRING_BOTTOM_RIGHT, 1, 0, "531420"}, {WIRING_BOTTOM_RIGHT, 1, 1, "521430"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        struct wiring wiring = {3, 2, rows[i].corner, rows[i].by_columns, rows[i].serpentine};
        char picture[7] = "......";
        for (uint16_t index = 0; index < 6; index++) {
            struct wiring_place place = wiring_place(&wiring, index);
            picture[place.y * 3 + place.x] = (char)('0' + index);
        }
        assert_string_equal(picture, rows[i].picture);
    }
}

static void wire_two_leds(enum leds_order order, bool rgbw)
{
    leds_init(&leds, &(struct leds_config){{.width = 2, .height = 1}, order, rgbw},
              TICKS_PER_SECOND);
    now = LATCH;
}

static void pulse(unsigned high, unsigned low)
{
    leds_drive(&leds, now, true);
    leds_drive(&leds, now + high, false);
    now += high + low;
}

static void send_frame(const char *bytes)
{
    for (size_t bit = 0; bit < 8 * strlen(bytes); bit++)
        pulse((uint8_t)bytes[bit / 8] << bit % 8 & 0x80 ? 12 : 5, 15);
    assert_false(leds_settle(&leds, now + LATCH - 16));
    assert_true(leds_settle(&leds, now += LATCH));
}

static void every_colour_order(void **state)
{
    static const char *const sent[] = {
        [LEDS_GRB] = "grbw", [LEDS_RGB] = "rgbw", [LEDS_BRG] = "brgw",
        [LEDS_RBG] = "rbgw", [LEDS_GBR] = "gbrw", [LEDS_BGR] = "bgrw"};
    for (enum leds_order order = LEDS_GRB; order <= LEDS_BGR; order++) {
        wire_two_leds(order, true);
        send_frame(sent[order]);
        assert_memory_equal(leds.shown, "rgbw\0\0\0\0", 8);
    }
}

static void a_short_frame_keeps_the_rest_and_a_long_one_runs_off(void **state)
{
    wire_two_leds(LEDS_RGB, false);
    send_frame("abcdefghi");
    send_frame("\xFF\xFF\xFFx");
    assert_memory_equal(leds.shown, "\xFF\xFF\xFF\0def\0\0\0\0\0", 12);
    assert_int_equal(leds_milliamps(&leds), 60 + 24); /* d + e + f is 303, of 255 for 20 mA. */
    assert_int_equal(leds.violations, 0);
}

static void pulses_at_the_edges_of_their_windows(void **state)
{
    static const struct {
        unsigned high, low, bits_after;
        enum leds_violation want;
    } rows[] = {
        {5, 15, 7, LEDS_FINE},      {6, 14, 7, LEDS_FINE},         {12, 10, 7, LEDS_FINE},
        {5, 80, 7, LEDS_FINE},      {4, 16, 7, LEDS_BAD_HIGH},     {7, 15, 7, LEDS_BAD_HIGH},
        {11, 15, 7, LEDS_BAD_HIGH}, {13, 15, 7, LEDS_BAD_HIGH},    {5, 14, 7, LEDS_SHORT_LOW},
        {12, 9, 7, LEDS_SHORT_LOW}, {5, 15, 6, LEDS_PARTIAL_BYTE},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        wire_two_leds(LEDS_GRB, false);
        pulse(rows[i].high, rows[i].low);
        for (unsigned bit = 0; bit < rows[i].bits_after; bit++)
            pulse(5, 15);
        leds_settle(&leds, now + LATCH);
        assert_int_equal(leds.last_violation, rows[i].want);
    }
}

static void a_gap_that_only_some_parts_latch_on(void **state)
{
    const unsigned gaps[] = {81, LATCH - 1};
    for (size_t i = 0; i < 2; i++) {
        wire_two_leds(LEDS_RGB, false);
        for (unsigned bit = 0; bit < 24; bit++)
            pulse(12, bit < 23 ? 10 : gaps[i]);
        send_frame("abc");
        assert_int_equal(leds.last_violation, LEDS_AMBIGUOUS_GAP);
        assert_memory_equal(leds.shown, "abc\0\0\0\0\0", 8);
    }
}

static void transfer(const char *bytes, size_t count)
{
    assert_true(oled_start(&oled, now, 0x78));
    for (size_t i = 0; i < count; i++)
        assert_true(oled_write(&oled, now, (uint8_t)bytes[i]));
    oled_stop(&oled);
}

#define COMMANDS(bytes) transfer("\x00" bytes, sizeof bytes)
#define DATA(bytes)     transfer("\x40" bytes, sizeof bytes)

static void power(enum oled_chip chip, bool upside_down)
{
    oled_init(&oled, &(struct oled_config){chip, 0x3C, true, upside_down}, TICKS_PER_SECOND);
    oled_power_on(&oled, 0, 1);
    now = 100 * TICKS_PER_MS;
}

static void light_cleared(enum oled_chip chip, bool upside_down)
{
    power(chip, upside_down);
    for (int page = 0; page < 8; page++) {
        transfer((char[]){0, (char)(0xB0 + page), 0x00, 0x10}, 4);
        transfer((char[1 + 132]){0x40}, 1 + 132);
    }
    if (chip == OLED_SSD1306)
        COMMANDS("\x8D\x14");
    COMMANDS("\xA1\xC8\xB0\x00\x10\xAF");
    now += 100 * TICKS_PER_MS;
}

static unsigned lit_pixels(void)
{
    unsigned count = 0;
    for (unsigned i = 0; i < OLED_WIDTH * OLED_HEIGHT; i++)
        count += oled_pixel(&oled, now, i % OLED_WIDTH, i / OLED_WIDTH);
    return count;
}

static void the_oled_wakes_deaf_dark_and_full_of_noise(void **state)
{
    power(OLED_SSD1306, false);
    assert_false(oled_start(&oled, now - 1, 0x78));
    assert_false(oled_start(&oled, now, 0x7A));
    COMMANDS("\xAF");
    now += TICKS_PER_SECOND;
    assert_int_equal(lit_pixels(), 0);
    COMMANDS("\x8D\x14\xAF");
    now += 100 * TICKS_PER_MS - 1;
    assert_int_equal(lit_pixels(), 0);
    now++;
    assert_in_range(lit_pixels(), 3800, 4400);
    oled_reset(&oled);
    assert_int_equal(lit_pixels(), 0);
}

static void a_byte_lands_where_each_chip_puts_it(void **state)
{
    for (int upside_down = 0; upside_down <= 1; upside_down++) {
        for (enum oled_chip chip = OLED_SSD1306; chip <= OLED_SH1106; chip++) {
            light_cleared(chip, upside_down);
            if (upside_down)
                COMMANDS("\xA0\xC0");
            COMMANDS("\xB2\x05\x11");
            DATA("\x02");
            assert_int_equal(lit_pixels(), 1);
            assert_true(oled_pixel(&oled, now, chip == OLED_SH1106 ? 19 : 21, 17));
            assert_int_equal(oled_ink(&oled, upside_down ? 48 : 15), OLED_YELLOW);
            assert_int_equal(oled_ink(&oled, upside_down ? 47 : 16), OLED_BLUE);
            assert_int_equal(oled.violations, 0);
        }
    }
}

static void an_ssd1306_wraps_inside_its_window(void **state)
{
    light_cleared(OLED_SSD1306, false);
    COMMANDS("\x20\x00\x21\x0A\x0B\x22\x01\x02");
    DATA("\x01\x00\x00\x01\x02");
    assert_int_equal(lit_pixels(), 2);
    assert_true(oled_pixel(&oled, now, 10, 9) && oled_pixel(&oled, now, 11, 16));
    COMMANDS("\x41");
    assert_true(oled_pixel(&oled, now, 10, 8));
}

static void only_an_sh1106_reads_back(void **state)
{
    for (enum oled_chip chip = OLED_SSD1306; chip <= OLED_SH1106; chip++) {
        power(chip, false);
        DATA("\x5A\xC3");
        transfer("\x80\x00\x40", 3);
        assert_true(oled_start(&oled, now, 0x79));
        assert_int_not_equal(oled_read(&oled), 0x5A);
        assert_int_equal(oled_read(&oled) == 0x5A, chip == OLED_SH1106);
        assert_int_equal(oled_read(&oled) == 0xC3, chip == OLED_SH1106);
        assert_int_equal(oled.violations, 0);
    }
}

static void wrong_sequences_are_reported(void **state)
{
    static const struct {
        enum oled_chip chip;
        char bytes[4];
        enum oled_violation want;
    } rows[] = {
        {OLED_SH1106, "\x00\x8D\x14\xE3", OLED_UNLISTED_COMMAND},
        {OLED_SH1106, "\x00\x20\x02\xE3", OLED_UNLISTED_COMMAND},
        {OLED_SH1106, "\x00\xAD\x8B\x32", OLED_FINE},
        {OLED_SSD1306, "\x00\xAD\xE3\xE3", OLED_UNLISTED_COMMAND},
        {OLED_SSD1306, "\x00\xA8\x05\xE3", OLED_BAD_ARGUMENT},
        {OLED_SSD1306, "\xAE\xE3\x00\xE3", OLED_BAD_CONTROL_BYTE},
        {OLED_SSD1306, "\x80\x81\x40\x00", OLED_DATA_INSIDE_COMMAND},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        power(rows[i].chip, false);
        transfer(rows[i].bytes, sizeof rows[i].bytes);
        assert_int_equal(oled.last_violation, rows[i].want);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wiring_of_three_by_two),
        cmocka_unit_test(every_colour_order),
        cmocka_unit_test(a_short_frame_keeps_the_rest_and_a_long_one_runs_off),
        cmocka_unit_test(pulses_at_the_edges_of_their_windows),
        cmocka_unit_test(a_gap_that_only_some_parts_latch_on),
        cmocka_unit_test(the_oled_wakes_deaf_dark_and_full_of_noise),
        cmocka_unit_test(a_byte_lands_where_each_chip_puts_it),
        cmocka_unit_test(an_ssd1306_wraps_inside_its_window),
        cmocka_unit_test(only_an_sh1106_reads_back),
        cmocka_unit_test(wrong_sequences_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
