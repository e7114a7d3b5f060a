/* The LED chain: its waveform under load, wirings, colour orders and the current cap. The rig's
 * model judges every pulse and gap. */
#include "tests/board/reader.h"

#include <string.h>

static struct picture picture;

static struct machine_config leds_alone(unsigned width, unsigned height)
{
    struct machine_config config = hardware(width, height);
    config.oled.chip = OLED_NONE;
    return config;
}

/* Takes every path through the gaps between bytes: sending, receiving, a full queue, a framing
 * error and Ctrl-C. */
static void refresh_under_serial_traffic(bool rgbw)
{
    struct machine_config config = hardware(32, 32);
    config.leds.rgbw = rgbw;
    rig_start(config);
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 5);
    machine_type(machine, "solve hanoi 64");
    run(MS(1300));
    uint32_t frames = machine_leds(machine)->frames;
    machine_discard_output(machine);
    machine_send_noise(machine, board->console_baud / 10);
    run(MS(1100));
    assert_true(machine_leds(machine)->frames >= frames + 10);
    assert_int_equal(machine_stats(machine)->serial_bytes_lost, 0);

    machine_send(machine, "\x03", 1);
    run(MS(300));
    tell("show hanoi ABCAB");
    expect_position(&reader, "ABCAB", MS(300));
    assert_int_equal(machine_leds(machine)->frame.bits, 1024 * (rgbw ? 32 : 24));
}

TEST(rgb_timing_holds_with_serial_traffic_both_ways)
{
    refresh_under_serial_traffic(false);
}

TEST(rgbw_timing_holds_with_serial_traffic_both_ways)
{
    refresh_under_serial_traffic(true);
}

/* The matrix is not square, and its sides are odd and even, so that no two wirings agree. */
TEST(every_wiring_of_a_matrix_gives_the_same_picture)
{
    static struct picture first;
    for (unsigned wiring = 0; wiring < 16; wiring++) {
        struct machine_config config = leds_alone(12, 9);
        config.leds.wiring.corner = wiring & 3;
        config.leds.wiring.by_columns = wiring & 4;
        config.leds.wiring.serpentine = wiring & 8;
        rig_start(config);
        struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 5);
        tell("show hanoi ACABA");
        expect_position(&reader, "ACABA", MS(100));
        picture_take(wiring == 0 ? &first : &picture, ON_LEDS);
        expect(wiring == 0 || picture_equal(&first, &picture), "wiring %u differs", wiring);
    }
}

TEST(the_self_test_has_its_named_colours_in_every_order)
{
    static const int named[] = {HUE_RED, HUE_GREEN, HUE_BLUE, HUE_WHITE};
    for (unsigned kind = 0; kind < 12; kind++) {
        struct machine_config config = leds_alone(60, 1);
        config.leds.order = kind / 2;
        config.leds.rgbw = kind % 2;
        rig_start(config);
        tell("test");
        run(MS(50));
        picture_take(&picture, ON_LEDS);
        for (int led = 0; led < 4; led++)
            assert_int_equal(picture_hue(&picture, led, 0), named[led]);
        assert_int_equal(machine_leds(machine)->shown[3].white != 0, config.leds.rgbw);
    }
}

TEST(full_brightness_fills_the_current_cap_and_never_passes_it)
{
    static const char *const scenes[] = {"show hanoi 8",  "show cindy 2", "show queens 4",
                                         "play hanoi BB", "show temple",  "test"};
    static const unsigned caps[] = {20, 350, 1500};
    for (size_t i = 0; i < 2 * sizeof caps / sizeof caps[0]; i++) {
        struct machine_config config = i % 2 ? leds_alone(32, 32) : leds_alone(300, 1);
        config.leds.rgbw = i % 2;
        rig_start(config);
        tell("set brightness 100");
        set_current_cap(caps[i / 2]);
        for (size_t scene = 0; scene < sizeof scenes / sizeof scenes[0]; scene++) {
            tell("%s", scenes[scene]);
            run(MS(scene < 3 ? 1900 : 500));
        }
        assert_in_range(machine_stats(machine)->peak_milliamps, caps[i / 2] / 2, caps[i / 2]);
    }
}

/* A frame cut short by the input would leave the last picture lit on the far end of the chain. */
TEST(a_picture_that_changes_in_a_paste_keeps_within_the_cap)
{
    rig_start(leds_alone(1024, 1));
    tell("set brightness 100");
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 3);
    tell("show hanoi CCC");
    run(MS(200));
    for (int line = 0; line < 60; line++)
        machine_type(machine, line == 30 ? "show hanoi AAA" : "# A remark keeps the line busy.");
    expect_position(&reader, "AAA", SECONDS(1));
}

TEST(colours_stay_distinct_when_dim_or_capped)
{
    rig_start(leds_alone(16, 16));
    for (int round = 0; round < 2; round++) {
        tell("set brightness %d", round == 0 ? 1 : 100);
        set_current_cap(round == 0 ? 350 : 50);
        struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 7);
        tell("show hanoi ABCABCA");
        expect_position(&reader, "ABCABCA", MS(100));
    }
}

TEST(marbles_can_be_orange_and_blue)
{
    rig_start(leds_alone(60, 1));
    tell("set colours orange-blue");
    tell("show cindy 2");
    run(MS(100));
    picture_take(&picture, ON_LEDS);
    struct box orange = picture_find(&picture, HUE_ORANGE), blue = picture_find(&picture, HUE_BLUE);
    assert_true(orange.pixels != 0 && orange.right < blue.left);
    assert_int_equal(picture_find(&picture, HUE_RED).pixels, 0);
    assert_int_equal(picture_find(&picture, HUE_GREEN).pixels, 0);
}

TEST(leds_that_a_new_setting_leaves_out_go_dark)
{
    rig_start(leds_alone(144, 1));
    tell("show cindy 2");
    run(MS(100));
    tell("set leds 30");
    run(MS(100));
    picture_take(&picture, ON_LEDS);
    for (int led = 30; led < 144; led++)
        assert_false(picture_lit(&picture, led, 0));
    assert_false(display_is_dark(ON_LEDS));
    tell("set leds off");
    run(MS(100));
    assert_true(display_is_dark(ON_LEDS));
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        CORE(rgb_timing_holds_with_serial_traffic_both_ways),
        CORE(rgbw_timing_holds_with_serial_traffic_both_ways),
        PORTABLE(every_wiring_of_a_matrix_gives_the_same_picture),
        PORTABLE(the_self_test_has_its_named_colours_in_every_order),
        PORTABLE(full_brightness_fills_the_current_cap_and_never_passes_it),
        PORTABLE(a_picture_that_changes_in_a_paste_keeps_within_the_cap),
        PORTABLE(colours_stay_distinct_when_dim_or_capped),
        PORTABLE(marbles_can_be_orange_and_blue),
        PORTABLE(leds_that_a_new_setting_leaves_out_go_dark),
    };
    return RUN_ON_BOARD(tests);
}
