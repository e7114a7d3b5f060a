/* Hangs, resets, noise and the passing of time. */
#include "tests/board/aged_record.h"
#include "tests/board/reader.h"

#include <stdio.h>
#include <string.h>

static struct picture good, picture;

static void win_a_game(void)
{
    tell("play hanoi 1");
    press_each("AB");
}

static void expect_nothing_lost(const struct answer *before, uint64_t restarts)
{
    static const char *const kept[] = {"hanoi-begun", "hanoi-won", "presses-a", "presses-b"};
    struct answer now = keep_answer("status");
    for (size_t i = 0; i < sizeof kept / sizeof kept[0]; i++)
        assert_int_equal(number_field(&now, kept[i]), number_field(before, kept[i]));
    assert_true(number_field(&now, "temple") >= number_field(before, "temple"));
    assert_int_equal(number_field(&now, "restarts"), restarts);
}

/* The hang comes in the middle of a tune, an answer and a repaint. */
static void hang_twice(bool interrupts_on)
{
    rig_start(hardware(60, 1));
    for (uint64_t hangs = 1; hangs <= 2; hangs++) {
        run(SECONDS(2));
        win_a_game();
        struct answer before = keep_answer("status");
        machine_type(machine, "count queens 16");
        run(MS(10));
        hang_and_recover(interrupts_on);
        run(MS(400));
        assert_int_equal(machine_tone_hz(machine), 0);
        expect_nothing_lost(&before, hangs);
        reader_study(ON_LEDS, PUZZLE_HANOI, 3);
        reader_study(ON_OLED, PUZZLE_HANOI, 3);
    }
    assert_int_equal(machine_stats(machine)->watchdog_resets, board->watchdog_resets ? 2 : 0);
}

TEST(the_watchdog_ends_a_hang_with_interrupts_on)
{
    hang_twice(true);
}

/* Where a watchdog reset would loop the bootloader, none may happen, and the hang stays. */
TEST(the_watchdog_ends_a_hang_with_interrupts_off_where_that_is_safe)
{
    if (board->watchdog_resets) {
        hang_twice(false);
        return;
    }
    rig_start(hardware(60, 1));
    machine_hang(machine, false);
    assert_null(machine_read_line(machine, SECONDS(10)));
    assert_int_equal(machine_stats(machine)->watchdog_resets, 0);
}

TEST(opening_the_serial_port_loses_no_count)
{
    rig_start(hardware(60, 1));
    run(SECONDS(3));
    win_a_game();
    struct answer before = keep_answer("status");
    assert_int_equal(number_field(&before, "hanoi-won"), 1);
    machine_reset(machine);
    await_start();
    expect_nothing_lost(&before, 1);
}

/* A press is counted some 6 to 9 ms after the contact closes. The resets comb through that time. */
TEST(a_reset_at_any_instant_of_counting_loses_no_count)
{
    struct machine_config config = hardware(0, 1);
    config.oled.chip = OLED_NONE;
    for (uint64_t us = MS(5); us < MS(10); us += 40) {
        rig_build(config);
        await_start();
        press(CONTACT_HINT);
        machine_pulse_contact(machine, CONTACT_NEXT, MS(20));
        run(us);
        machine_reset(machine);
        await_start();
        expect(status_number("presses-hint") == 1, "a reset %u us into a press lost the counts",
               (unsigned)us);
    }
}

TEST(a_spoiled_led_frame_is_repainted_within_2_s)
{
    rig_start(hardware(16, 16));
    tell("set sleep 8");
    tell("set idle 8");
    tell("play hanoi 3");
    for (int asleep = 0; asleep < 2; asleep++) {
        run(SECONDS(asleep ? 8 : 1));
        picture_take(&good, ON_LEDS);
        assert_int_equal(good.brightest == 0, asleep);
        machine_scramble_leds(machine);
        run(SECONDS(2));
        picture_take(&picture, ON_LEDS);
        assert_true(picture_equal(&good, &picture));
    }
}

TEST(noise_on_the_serial_line_stops_nothing_and_changes_no_setting)
{
    rig_start(hardware(16, 16));
    struct answer before = keep_answer("get");
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 3);
    tell("play hanoi 3");
    machine_send_noise(machine, 10 * board->console_baud / 10);
    run(SECONDS(3));
    press_each("ABAC");
    expect_position(&reader, "ACB", SECONDS(1));
    assert_true(machine_unsent(machine) != 0);
    run(SECONDS(7));
    ask("%s", "\x03");
    run(MS(100));
    assert_string_equal(keep_answer("get").text, before.text);
    assert_true(status_number("lost-bytes") > 1000);
}

/* When, to the millisecond, the OLED first shows that move of the temple. */
static uint64_t time_of_temple_move(unsigned move)
{
    char words[16];
    sprintf(words, " %u\n", move);
    tell("show temple");
    run_to(SECONDS(move) - MS(100));
    while (!strstr(oled_text(), words) && machine_us(machine) < SECONDS(move + 1))
        run(MS(1));
    return machine_us(machine);
}

TEST(the_temple_keeps_time_whatever_the_leds_do)
{
    struct machine_config config = hardware(32, 32);
    config.leds.rgbw = true;
    rig_start(config);
    tell("set leds off");
    uint64_t first = time_of_temple_move(2);
    tell("set leds 32x32");
    tell("show hanoi 8");
    machine_type(machine, "solve hanoi 64");
    run_to(SECONDS(8));
    ask("stop");
    tell("set leds off");
    uint64_t later = time_of_temple_move(10);
    assert_in_range(first, SECONDS(2), SECONDS(2) + MS(60));
    assert_in_range(later - first, SECONDS(8) - MS(8), SECONDS(8) + MS(8));
}

/* The millisecond clock changes sign after 32.8 s and wraps after 65.5 s. */
TEST(nothing_happens_when_the_clock_wraps)
{
    rig_start(hardware(60, 1));
    tell("set sleep 5");
    for (unsigned half_turns = 1; half_turns <= 2; half_turns++) {
        run_to(MS(32768 * half_turns - 3000));
        struct reader reader = reader_study(ON_OLED, PUZZLE_HANOI, 3);
        tell("watch");
        next_line();
        next_line();
        static const char *const positions[] = {"AAB", "ACB", "ACC", "BCC", "BCA"};
        for (size_t i = 0; i < sizeof positions / sizeof positions[0]; i++) {
            uint64_t began = machine_us(machine);
            for (int frame = 0; frame < 20; frame++)
                assert_true(machine_next_frame(machine, MS(40)));
            expect_position(&reader, positions[i], MS(300));
            next_line();
            assert_in_range(machine_us(machine) - began, MS(590), MS(615));
        }
        ask("stop");
    }
    run_to(MS(68500));
    assert_int_equal(status_number("temple"), 68);
}

TEST(counters_stay_at_their_top)
{
    rig_start(hardware(60, 1));
    tell("set idle 99");
    run(SECONDS(1));
    machine_power_off(machine);
    age_records(machine_eeprom(machine), 2);
    power_cycle();
    assert_int_equal(status_number("hanoi-won"), (1 << 24) - 3);
    for (int game = 0; game < 4; game++) {
        win_a_game();
        run(SECONDS(1));
    }
    tell("set idle 98");
    tell("show temple");
    run(SECONDS(2));
    power_cycle();
    struct answer now = keep_answer("status");
    assert_int_equal(number_field(&now, "hanoi-won"), (1 << 24) - 1);
    assert_int_equal(number_field(&now, "presses-a"), (1 << 24) - 1);
    assert_int_equal(number_field(&now, "hours"), UINT32_MAX / 3600);
    assert_int_equal(number_field(&now, "temple"), (1ULL << 40) - 1);
    assert_int_equal(number_field(&now, "restarts"), (1 << 24) - 3);
}

TEST(the_cpu_sleeps_when_it_has_nothing_to_do)
{
    rig_start(hardware(60, 1));
    tell("play hanoi 3");
    run(MS(500));
    machine_stats(machine)->cycles_asleep = 0;
    run(SECONDS(1));
    assert_true(machine_stats(machine)->cycles_asleep > board->cpu_hz / 4 * 3);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        CORE(the_watchdog_ends_a_hang_with_interrupts_on),
        CORE(the_watchdog_ends_a_hang_with_interrupts_off_where_that_is_safe),
        CORE(opening_the_serial_port_loses_no_count),
        PORTABLE(a_reset_at_any_instant_of_counting_loses_no_count),
        PORTABLE(a_spoiled_led_frame_is_repainted_within_2_s),
        PORTABLE(noise_on_the_serial_line_stops_nothing_and_changes_no_setting),
        CORE(the_temple_keeps_time_whatever_the_leds_do),
        PORTABLE(nothing_happens_when_the_clock_wraps),
        PORTABLE(counters_stay_at_their_top),
        CORE(the_cpu_sleeps_when_it_has_nothing_to_do),
    };
    return RUN_ON_BOARD(tests);
}
