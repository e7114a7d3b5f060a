/* The OLED: finding it, drawing on it, and bringing it back after each fault of it or its bus. */
#include "tests/board/reader.h"

#include <string.h>

static struct picture good, picture;

static struct machine_config with_oled(enum oled_chip chip, uint8_t address)
{
    struct machine_config config = hardware(60, 1);
    config.oled.chip = chip;
    config.oled.address = address;
    return config;
}

static void take_still_picture(struct picture *still)
{
    struct reader reader = reader_study(ON_OLED, PUZZLE_HANOI, 4);
    tell("show hanoi ACBA");
    run(MS(200));
    expect_position(&reader, "ACBA", 0);
    expect_words("Hanoi", 0);
    picture_take(still, ON_OLED);
}

TEST(both_chips_are_found_at_both_addresses)
{
    for (int i = 0; i < 4; i++) {
        rig_start(with_oled(i / 2 ? OLED_SH1106 : OLED_SSD1306, 0x3C + i % 2));
        assert_string_equal(status("oled"), i / 2 ? "sh1106" : "ssd1306");
        assert_int_equal(status_number("bus-errors"), 0);
        take_still_picture(i == 0 ? &good : &picture);
        assert_true(i == 0 || picture_equal(&good, &picture));
    }
}

/* Only the OLED has room for eight queens, and it cannot answer for 100 ms after power-on. */
TEST(a_command_typed_at_once_waits_for_the_oled)
{
    rig_build(hardware(60, 1));
    assert_non_null(strstr(next_line(), "Benares"));
    assert_string_equal(machine_ask(machine, "show queens 8", SECONDS(1)), "ok\n");
}

static bool is_lit(struct machine *m, void *unused)
{
    (void)unused;
    return oled_is_lit(machine_oled(m), machine_cycle(m));
}

TEST(the_noise_in_its_ram_is_never_shown)
{
    rig_build(hardware(60, 1));
    assert_true(machine_run_until(machine, is_lit, NULL, SECONDS(1)));
    picture_take(&picture, ON_OLED);
    run(MS(300));
    picture_take(&good, ON_OLED);
    assert_true(picture_equal(&good, &picture));
}

TEST(the_setting_overrides_the_probe)
{
    rig_start(with_oled(OLED_SH1106, 0x3C));
    tell("set oled sh1106");
    run(SECONDS(1));
    take_still_picture(&good);

    /* An SH1106 must not be given the other chip's commands, so the model tells that it was. */
    rig_check();
    tell("set oled ssd1306");
    run(SECONDS(1));
    assert_string_equal(status("oled"), "ssd1306");
    assert_int_equal(machine_oled(machine)->last_violation, OLED_UNLISTED_COMMAND);
    machine_stats(machine)->violations = 0;
}

TEST(it_can_be_switched_off)
{
    rig_start(hardware(60, 1));
    tell("set oled off");
    run(SECONDS(1));
    assert_true(display_is_dark(ON_OLED));
    assert_string_equal(status("oled"), "none");
    tell("set oled auto");
    expect_words("Hanoi", SECONDS(1));
}

TEST(flip_turns_the_picture_half_round)
{
    for (enum oled_chip chip = OLED_SSD1306; chip <= OLED_SH1106; chip++) {
        rig_start(with_oled(chip, 0x3C));
        tell("play hanoi ACB");
        run(MS(200));
        picture_take(&good, ON_OLED);
        tell("set flip on");
        run(SECONDS(1));
        picture_take(&picture, ON_OLED);
        assert_true(good.brightest != 0);
        for (int i = 0; i < PICTURE_PIXELS; i++)
            assert_int_equal(picture.pixels[i].red, good.pixels[PICTURE_PIXELS - 1 - i].red);
    }
}

TEST(nothing_straddles_the_seam_of_a_two_colour_module)
{
    static const char *const scenes[] = {"show hanoi 10", "show cindy 2",  "show queens 8",
                                         "show temple",   "play hanoi BB", "test"};
    rig_start(hardware(0, 1));
    tell("set speed 10");
    for (size_t i = 0; i < sizeof scenes / sizeof scenes[0]; i++) {
        tell("%s", scenes[i]);
        for (int look = 0; look < 60; look++) {
            run(MS(50));
            /* Only letters lie above the seam, and a tail may touch it but nothing runs on. */
            for (uint8_t x = 0; x < OLED_WIDTH; x++) {
                int lit = 0;
                for (uint8_t y = OLED_YELLOW_ROWS - 3; y < OLED_YELLOW_ROWS + 3; y++)
                    lit += machine_oled_pixel(machine, x, y);
                expect(lit < 6, "`%s` crosses the seam at x = %d", scenes[i], x);
            }
        }
    }
}

TEST(a_turned_two_colour_module_can_keep_its_captions_in_the_yellow)
{
    struct machine_config config = hardware(0, 1);
    config.oled.two_colour = config.oled.upside_down = true;
    rig_start(config);
    tell("set flip two-colour");
    run(SECONDS(1));
    take_still_picture(&picture);
    const char *text = oled_text(), *title = strstr(text, "Hanoi");
    uint8_t y = 0;
    for (; text < title; text++)
        y += *text == '\n' ? 8 : 0;
    assert_int_equal(oled_ink(machine_oled(machine), y), OLED_YELLOW);
}

TEST(the_picture_shifts_against_burn_in)
{
    int lefts[2];
    rig_start(hardware(0, 1));
    for (int i = 0; i < 2; i++) {
        tell("show cindy 2");
        run(MS(100));
        picture_take(&picture, ON_OLED);
        lefts[i] = picture_find(&picture, HUE_WHITE).left;
    }
    assert_int_not_equal(lefts[0], lefts[1]);
}

/* Faults. Each strikes a game that stands still, so that only the firmware's own care repaints. */

static struct reader start_still_game(enum oled_chip chip)
{
    rig_start(with_oled(chip, 0x3C));
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 3);
    tell("play hanoi 3");
    press_each("AB");
    run(MS(500));
    picture_take(&good, ON_OLED);
    return reader;
}

static void expect_repair_within_5_s(void)
{
    for (int look = 0; look < 100; look++) {
        run(MS(50));
        picture_take(&picture, ON_OLED);
        if (picture_equal(&good, &picture))
            return;
    }
    picture_print(&picture);
    expect(false, "the picture has not come back");
}

/* Makes a move and takes it back, watching the LEDs. */
static void expect_play_to_go_on(const struct reader *reader)
{
    press_each("BC");
    expect_position(reader, "AAC", MS(500));
    press_each("CB");
    expect_position(reader, "AAB", MS(500));
}

static void expect_game_on_oled_within_5_s(void)
{
    expect_words("Move 3", SECONDS(5));
    assert_string_equal(status("oled"), "ssd1306");
}

static bool is_mid_transfer(struct machine *m, void *bytes_before)
{
    return machine_oled(m)->data_bytes > *(const uint32_t *)bytes_before;
}

static void run_into_a_transfer(void)
{
    uint32_t bytes = machine_oled(machine)->data_bytes;
    assert_true(machine_run_until(machine, is_mid_transfer, &bytes, SECONDS(1)));
}

TEST(it_runs_with_no_oled_and_finds_one_plugged_in_later)
{
    rig_build(hardware(60, 1));
    machine_plug_oled(machine, false);
    await_start();
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 3);
    tell("play hanoi 3");
    press_each("AB");
    expect_play_to_go_on(&reader);
    assert_string_equal(status("oled"), "none");
    assert_int_equal(status_number("bus-errors"), 0);
    machine_plug_oled(machine, true);
    expect_game_on_oled_within_5_s();
}

TEST(it_survives_unplugging_in_mid_transfer)
{
    struct reader reader = start_still_game(OLED_SSD1306);
    run_into_a_transfer();
    machine_plug_oled(machine, false);
    expect_play_to_go_on(&reader);
    assert_int_equal(status_number("bus-errors"), 1);
    machine_plug_oled(machine, true);
    expect_game_on_oled_within_5_s();
}

static void unplug_briefly(struct machine *m)
{
    machine_plug_oled(m, false);
    machine_run(m, MS(1));
    machine_plug_oled(m, true);
}

TEST(the_picture_comes_back_after_a_reset_noise_or_a_loose_plug)
{
    void (*const faults[])(struct machine *) = {machine_reset_oled, machine_scramble_oled,
                                                unplug_briefly};
    for (int i = 0; i < 24; i++) {
        start_still_game(i % 2 ? OLED_SH1106 : OLED_SSD1306);
        run(MS(i * 37));
        faults[i % 3](machine);
        picture_take(&picture, ON_OLED);
        assert_false(picture_equal(&good, &picture));
        expect_repair_within_5_s();
    }
}

TEST(a_cpu_reset_in_mid_transfer_leaves_a_right_picture)
{
    for (enum oled_chip chip = OLED_SSD1306; chip <= OLED_SH1106; chip++) {
        start_still_game(chip);
        run_into_a_transfer();
        machine_reset(machine);
        await_start();
        run(MS(400));
        take_still_picture(&picture);
    }
}

TEST(nine_clocks_free_a_held_sda)
{
    start_still_game(OLED_SSD1306);
    run_into_a_transfer();
    machine_stats(machine)->recovery_clocks = 0;
    machine_hold_sda(machine, 9);
    run(MS(100));
    assert_int_equal(machine_stats(machine)->recovery_clocks, 9);
    assert_int_equal(status_number("bus-errors"), 1);
    machine_scramble_oled(machine);
    expect_repair_within_5_s();
}

TEST(a_line_held_low_for_good_stops_nothing)
{
    for (int scl = 0; scl < 2; scl++) {
        struct reader reader = start_still_game(OLED_SSD1306);
        run_into_a_transfer();
        machine_hold_scl(machine, scl);
        machine_hold_sda(machine, scl ? 0 : MACHINE_FOR_EVER);
        run(SECONDS(2));
        expect_play_to_go_on(&reader);
        assert_true(status_number("bus-errors") >= 2);
        machine_hold_scl(machine, false);
        machine_hold_sda(machine, 0);
        expect_game_on_oled_within_5_s();
    }
}

TEST(it_starts_with_the_bus_held)
{
    rig_build(hardware(60, 1));
    machine_hold_scl(machine, true);
    machine_hold_sda(machine, MACHINE_FOR_EVER);
    await_start();
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 3);
    expect_position(&reader, "AAB", SECONDS(3));
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        CORE(both_chips_are_found_at_both_addresses),
        CORE(a_command_typed_at_once_waits_for_the_oled),
        PORTABLE(the_noise_in_its_ram_is_never_shown),
        PORTABLE(the_setting_overrides_the_probe),
        PORTABLE(it_can_be_switched_off),
        PORTABLE(flip_turns_the_picture_half_round),
        PORTABLE(nothing_straddles_the_seam_of_a_two_colour_module),
        PORTABLE(a_turned_two_colour_module_can_keep_its_captions_in_the_yellow),
        PORTABLE(the_picture_shifts_against_burn_in),
        PORTABLE(it_runs_with_no_oled_and_finds_one_plugged_in_later),
        PORTABLE(it_survives_unplugging_in_mid_transfer),
        PORTABLE(the_picture_comes_back_after_a_reset_noise_or_a_loose_plug),
        PORTABLE(a_cpu_reset_in_mid_transfer_leaves_a_right_picture),
        CORE(nine_clocks_free_a_held_sda),
        CORE(a_line_held_low_for_good_stops_nothing),
        PORTABLE(it_starts_with_the_bus_held),
    };
    return RUN_ON_BOARD(tests);
}
