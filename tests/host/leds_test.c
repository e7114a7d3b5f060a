/* Every style at every size, on strips and matrices of every kind. */
#include "firmware/display/display.h"
#include "firmware/store/record.h"
#include "tests/host/rig.h"
#include "tests/host/scenes.h"

static const struct shape {
    unsigned width, height;
} shapes[] = {
    {1, 1},   {2, 1},   {3, 1},   {8, 1},    {9, 1},   {30, 1},  {60, 1},  {144, 1}, {255, 1},
    {256, 1}, {300, 1}, {771, 1}, {1024, 1}, {2, 2},   {4, 4},   {5, 5},   {32, 4},  {170, 6},
    {512, 2}, {1, 200}, {2, 255}, {3, 7},    {3, 255}, {4, 255}, {7, 7},   {146, 7}, {7, 146},
    {8, 8},   {128, 8}, {32, 8},  {8, 32},   {11, 13}, {16, 16}, {64, 16}, {16, 64}, {32, 32},
};

/* The ones that shops sell. */
static const struct shape common[] = {{30, 1}, {60, 1}, {144, 1}, {300, 1}, {1024, 1},
                                      {8, 8},  {32, 8}, {16, 16}, {32, 32}};

static const char *const orders[] = {"grb", "rgb", "brg", "rbg", "gbr", "bgr"};

static struct picture one, other;
static char shape_name[16];

static void photograph(struct picture *picture)
{
    send_whole_led_frame();
    look_at_leds(picture);
}

static void fit(struct shape shape)
{
    sprintf(shape_name, "%ux%u", shape.width, shape.height);
    fit_plain_leds(shape.width, shape.height);
}

/* Made-up scenes must not meet the loop, which a command would turn. */
static void start_with(struct shape shape, unsigned brightness, unsigned power)
{
    start_new_board();
    tell("set brightness %u", brightness);
    tell("set power %u", power);
    fit(shape);
    run_ms(100);
}

static struct wiring wiring_number(struct shape shape, unsigned number)
{
    return (struct wiring){shape.width, shape.height, number % 4, number & 4, number & 8};
}

TEST(every_piece_and_mark_can_be_seen_where_it_is_said_to_fit)
{
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        start_with(shapes[i], 100, 60000);
        for (struct kind kind = {0}; next_kind(&kind);) {
            if (kind.size <= display_capacity(kind.style, true)) {
                stage_still(kind.style, kind.size, &seed);
                expect_pieces_legible(photograph, shape_name);
                expect_marks_visible(photograph, shape_name);
            }
        }
    }
}

TEST(no_scene_on_any_chain_faults_or_passes_the_cap)
{
    static const unsigned caps[] = {20, 21, 100, 350, 2000, 60000};
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT_OF(shapes) * COUNT_OF(caps); i++) {
        struct shape shape = shapes[i / COUNT_OF(caps)];
        unsigned cap = caps[i % COUNT_OF(caps)];
        bool rgbw = random_below(&seed, 2);
        start_with(shape, i % 5 == 0 ? 1 + random_below(&seed, 100) : 100, cap);
        fit_leds(wiring_number(shape, random_below(&seed, 16)), orders[i % 6], rgbw);
        for (struct kind kind = {0}; next_kind(&kind);) {
            stage_busy(kind.style, kind.size, &seed);
            send_whole_led_frame();
            EXPECT(led_milliamps() <= cap, "%s draws %u mA of %u", shape_name, led_milliamps(),
                   cap);
            assert_int_equal(fake.leds.rgbw, rgbw);
        }
        assert_int_equal(fake.leds.count, shape.width * shape.height);
    }
}

static void photograph_wired(struct picture *picture, struct wiring wiring, const char *order,
                             uint64_t seed)
{
    start_new_board();
    fit_leds(wiring, order, false);
    enum scene_style style = seed % 3;
    seed *= 0x9e3779b97f4a7c15;
    stage_busy(style, 2 + random_below(&seed, 7), &seed);
    photograph(picture);
}

TEST(every_wiring_and_colour_order_shows_the_same_picture)
{
    uint64_t seed = 0;
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (unsigned number = 0; number < 3 * 16; number++) {
            photograph_wired(&one, wiring_number(shapes[i], 0), "rgb", ++seed);
            photograph_wired(&other, wiring_number(shapes[i], number % 16), orders[seed / 3 % 6],
                             seed);
            EXPECT(same_picture(&one, &other), "%ux%u, wiring %u, order %s", one.width, one.height,
                   number % 16, orders[seed / 3 % 6]);
        }
    }
}

TEST(the_self_test_begins_with_the_colours_that_it_names)
{
    for (unsigned i = 0; i < 2 * COUNT_OF(orders); i++) {
        bool rgbw = i % 2;
        fit_leds((struct wiring){.width = 60, .height = 1}, orders[i / 2], rgbw);
        tell("test");
        run_ms(100);
        look_at_leds(&one);
        const uint32_t units[] = {0x000001, 0x000100, 0x010000, rgbw ? 0x1000000 : 0x010101};
        for (unsigned led = 0; led < COUNT_OF(units); led++) {
            assert_int_equal(one.pixels[led] % units[led], 0);
            assert_in_range(one.pixels[led] / units[led], 1, 255);
        }
    }
}

/* A board's greys differ only in brightness, and may meet at the lowest step. */
static bool is_grey(uint32_t colour)
{
    return colour % 0x010101 == 0 || colour % 0x1000000 == 0;
}

/* Whatever differs in colour at full brightness still does, and is still lit. */
static void expect_colours_kept(uint8_t brightness, uint16_t power)
{
    record.settings.brightness = 100;
    record.settings.power_ma = 60000;
    photograph(&one);
    record.settings.brightness = brightness;
    record.settings.power_ma = power;
    photograph(&other);

    uint32_t full[16] = {0}, dimmed[16] = {0};
    for (unsigned i = 0, known = 1; i < one.width * one.height; i++) {
        unsigned seen = 0;
        for (; seen < known && full[seen] != one.pixels[i]; seen++) {
            EXPECT(dimmed[seen] != other.pixels[i] ||
                       (is_grey(full[seen]) && is_grey(one.pixels[i])),
                   "%s, style %d of %u, brightness %u: %06x and %06x both become %06x", shape_name,
                   scene.style, scene.size, brightness, full[seen], one.pixels[i], dimmed[seen]);
        }
        full[seen] = one.pixels[i];
        dimmed[seen] = other.pixels[i];
        known += seen == known;
    }
}

TEST(colours_stay_distinct_at_brightness_1_and_under_the_default_cap)
{
    uint64_t seed = 3;
    for (size_t i = 0; i < 4 * COUNT_OF(common); i++) {
        start_with(common[i / 4], 100, 60000);
        tell("set colours %s", i & 1 ? "orange-blue" : "red-green");
        fit_leds(wiring_number(common[i / 4], 0), "grb", i & 2);
        for (struct kind kind = {0}; next_kind(&kind);) {
            stage_busy(kind.style, kind.size, &seed);
            scene.progress = SCENE_ARRIVED;
            expect_colours_kept(1, 60000);
            expect_colours_kept(100, 350);
        }
    }
}

TEST(a_frame_that_stops_early_leaves_the_whole_picture)
{
    static const char *const demos[] = {"hanoi 4", "cindy 3", "queens 5"};
    unsigned shortened = 0;
    for (size_t i = 0; i < COUNT_OF(demos) * COUNT_OF(common); i++) {
        struct shape shape = common[i / COUNT_OF(demos)];
        start_with(shape, 100, i % 2 ? 350 : 60000);
        fit_leds(wiring_number(shape, i % 16), "grb", false);
        tell("show %s", demos[i % COUNT_OF(demos)]);
        for (uint32_t frames = 0; fake.now_us < 8000000; turn()) {
            /* Only while the scene is still the one that the last frame drew. */
            bool shown = scene.settled && !scene.changed && !display_is_mid_frame();
            if (shown && fake.leds.frames > frames + 3) {
                shortened += fake.leds.count < shape.width * shape.height;
                look_at_leds(&one);
                photograph(&other);
                EXPECT(same_picture(&one, &other), "%s is stale in show %s", shape_name,
                       demos[i % COUNT_OF(demos)]);
                frames = fake.leds.frames;
            }
        }
    }
    assert_true(shortened > 0);
}

TEST(the_temple_shows_each_disk_in_the_colour_of_its_peg)
{
    static const struct shape exact[] = {{64, 1}, {8, 8}, {60, 1}};
    uint64_t seed = 4;
    for (size_t i = 0; i < 4 * COUNT_OF(exact); i++) {
        start_with(exact[i / 4], 1, 350);
        stage_still(SCENE_PEGS, 64, &seed);
        scene.effect = EFFECT_TALLY;
        photograph(&one);
        for (unsigned disk = 0; disk < one.width * one.height; disk++) {
            assert_int_not_equal(one.pixels[disk], 0);
            for (unsigned smaller = 0; smaller < disk; smaller++) {
                assert_int_equal(one.pixels[disk] == one.pixels[smaller],
                                 scene.cell[disk] == scene.cell[smaller]);
            }
        }
    }
}

TEST(brightness_and_colours_take_effect_at_once)
{
    fit((struct shape){60, 1});
    tell("set power 60000");
    tell("play cindy 3");
    uint32_t dimmer = 0;
    for (unsigned brightness = 1; brightness <= 100; brightness += 11) {
        tell("set brightness %u", brightness);
        run_ms(50);
        assert_true(fake.leds.duty > dimmer);
        dimmer = fake.leds.duty;
    }
    look_at_leds(&one);
    tell("set colours orange-blue");
    run_ms(50);
    look_at_leds(&other);
    assert_false(same_picture(&one, &other));
}

TEST(leds_that_a_new_setting_leaves_out_go_dark)
{
    tell("set leds 1024");
    run_ms(200);
    tell("set leds 10");
    run_ms(200);
    for (unsigned led = 10; led < FAKE_MOST_LEDS; led++) {
        assert_int_equal(fake.leds.shown[led], 0);
    }
    assert_true(led_milliamps() > 0);
    tell("set leds off");
    run_ms(200);
    assert_int_equal(led_milliamps(), 0);
}

int main(void)
{
    const struct CMUnitTest leds[] = {
        cmocka_unit_test(every_piece_and_mark_can_be_seen_where_it_is_said_to_fit),
        cmocka_unit_test(no_scene_on_any_chain_faults_or_passes_the_cap),
        cmocka_unit_test(every_wiring_and_colour_order_shows_the_same_picture),
        ON_NEW_BOARD(the_self_test_begins_with_the_colours_that_it_names),
        cmocka_unit_test(colours_stay_distinct_at_brightness_1_and_under_the_default_cap),
        cmocka_unit_test(a_frame_that_stops_early_leaves_the_whole_picture),
        cmocka_unit_test(the_temple_shows_each_disk_in_the_colour_of_its_peg),
        ON_NEW_BOARD(brightness_and_colours_take_effect_at_once),
        ON_NEW_BOARD(leds_that_a_new_setting_leaves_out_go_dark),
    };
    return cmocka_run_group_tests(leds, NULL, NULL);
}
