/* The console of the real image, where an int has 16 bits and every byte takes time. */
#include "firmware/version.h"
#include "tests/board/course.h"
#include "tests/board/reader.h"
#include "tests/reference/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect_lines_of(const struct course *course)
{
    for (int i = 0; i < course->length; i++)
        assert_string_equal(next_line(), course->steps[i].line);
    if (course->kind != PUZZLE_HANOI) {
        char last[32] = "no solution";
        if (course->solved)
            sprintf(last, "solved after %d tries", course->tries);
        assert_string_equal(next_line(), last);
    }
}

static void type_line(const char *command, const char *argument)
{
    machine_send(machine, command, strlen(command));
    machine_type(machine, argument);
}

TEST(it_greets_and_narrates_until_spoken_to)
{
    rig_build(hardware(60, 1));
    assert_string_equal(next_line(), "Benares " BENARES_VERSION);
    assert_string_equal(next_line(), "# hanoi 3");
    assert_string_equal(next_line(), "move the disk from peg A to peg B");
    tell("stop");
    assert_null(machine_read_line(machine, MS(1500)));
}

TEST(a_bare_board_narrates_each_demo_in_turn)
{
    struct machine_config bare = hardware(0, 1);
    bare.oled.chip = OLED_NONE;
    rig_start(bare);
    tell("set speed 10");
    run(SECONDS(1));
    machine_reset(machine);
    next_line();
    for (enum puzzle_kind kind = PUZZLE_HANOI; kind <= PUZZLE_QUEENS; kind++) {
        char name[16];
        int size;
        assert_int_equal(sscanf(next_line(), "# %15s %d", name, &size), 2);
        assert_string_equal(name, puzzle_names[kind]);
        expect_lines_of(course_of(kind, size));
    }
    assert_string_equal(next_line(), "# temple");
}

/* The counts are OEIS A000170 and A005563. Each large number crosses a 16- or 32-bit limit. */
TEST(answers_match_the_tables)
{
    static const char *const rows[][2] = {
        {"moves hanoi 64", "18446744073709551615\nok\n"},
        {"moves hanoi 17", "131071\nok\n"},
        {"MOVES  Hanoi\t033\r", "8589934591\nok\n"},
        {"moves cindy 31", "1023\nok\n"},
        {"moves cindy |R|R|G|G| _ |", "no solution\nok\n"},
        {"count cindy 3", "2\nok\n"},
        {"count queens 8", "92\nok\n"},
        {"count queens 9", "352\nok\n"},
        {"solve queens 3", "no solution\nok\n"},
        {"solve queens 8", "1 5 8 6 3 7 2 4\nok\n"},
        {"solve queens 16", "1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10\nok\n"},
        {"solve cindy 1", "|R| _ |G|\n|R|G| _ |\n| _ |G|R|\n|G| _ |R|\nok\n"},
        {"seek hanoi 3 4", "BCC\nok\n"},
        {"trace hanoi 1", "towers(1, A, B, C)\n  move the disk from peg A to peg B\nok\n"},
    };
    rig_start(hardware(60, 1));
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++)
        assert_string_equal(ask("%s", rows[i][0]), rows[i][1]);
}

TEST(long_answers_match_the_references)
{
    static const char *const commands[] = {"solve hanoi ", "trace cindy ", "trace queens "};
    static const char *const sizes[] = {"7", "4", "8"};
    rig_start(hardware(60, 1));
    for (enum puzzle_kind kind = PUZZLE_HANOI; kind <= PUZZLE_QUEENS; kind++) {
        type_line(commands[kind], sizes[kind]);
        expect_lines_of(course_of(kind, atoi(sizes[kind])));
        assert_string_equal(next_line(), "ok");
    }
}

TEST(random_positions_match_the_references)
{
    uint64_t seed = 2;
    char position[POSITION_BYTES], want[2 * POSITION_BYTES];
    rig_start(hardware(60, 1));
    for (unsigned disks = 1; disks <= 64; disks += 3) {
        uint64_t moves = random_next(&seed) >> (64 - disks);
        reference_hanoi_seek(disks, moves, position);
        sprintf(want, "%s\nok\n", position);
        assert_string_equal(ask("seek hanoi %u %" PRIu64, disks, moves), want);

        for (unsigned i = 0; i < disks; i++)
            position[i] = (char)('A' + random_below(&seed, 3));
        sprintf(want, "%" PRIu64 "\nok\n", reference_hanoi_moves(position));
        assert_string_equal(ask("moves hanoi %s", position), want);

        unsigned side = (disks + 1) / 2 > 31 ? 31 : (disks + 1) / 2;
        sprintf(want, "%u\nok\n",
                reference_cindy_winnable(side, 1 + random_below(&seed, 31), 999, &seed, position));
        assert_string_equal(ask("moves cindy %s", position), want);
    }
}

TEST(no_number_wraps_into_a_valid_one)
{
    static const char *const lines[] = {
        "solve hanoi 259",      "solve hanoi 65539",    "solve hanoi 4294967299",
        "seek hanoi 16 65536",  "set brightness 65586", "seek hanoi 64 18446744073709551616",
        "set leds 256x256",     "set leds 8x264",       "set leds 32776x2",
        "set power 4294967646", "count queens -8",
    };
    rig_start(hardware(60, 1));
    struct answer before = keep_answer("get");
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        const char *answer = ask("%s", lines[i]);
        expect(strncmp(answer, "error: ", 7) == 0, "`%s` got: %s", lines[i], answer);
    }
    assert_string_equal(keep_answer("get").text, before.text);
}

static int changes_seen_in_half_a_second(enum display display)
{
    static struct picture pictures[2];
    int changes = 0;
    picture_take(&pictures[0], display);
    for (int look = 1; look <= 20; look++) {
        run(MS(25));
        picture_take(&pictures[look % 2], display);
        changes += !picture_equal(&pictures[0], &pictures[1]);
    }
    return changes;
}

static void work_then_stop(const char *command, const char *stop)
{
    tell("show hanoi 4");
    run(MS(1000));
    machine_type(machine, command);
    run(MS(500));
    assert_in_range(changes_seen_in_half_a_second(ON_LEDS), 10, 20);
    assert_in_range(changes_seen_in_half_a_second(ON_OLED), 10, 20);
    for (const char *line; (line = machine_read_line(machine, 0));)
        assert_false(machine_ends_answer(line));

    uint64_t began = machine_us(machine);
    machine_send(machine, stop, strlen(stop));
    while (strcmp(next_line(), "ok") != 0 && machine_us(machine) - began < MS(100)) {
    }
    assert_in_range(machine_us(machine) - began, 0, MS(100) - 1);
    assert_null(machine_read_line(machine, MS(100)));
}

TEST(a_long_answer_keeps_the_displays_moving_and_stops)
{
    rig_start(hardware(60, 1));
    work_then_stop("solve hanoi 64", "stop\n");
}

TEST(a_long_search_keeps_the_displays_moving_and_stops)
{
    rig_start(hardware(16, 16));
    work_then_stop("count queens 16", "stop\n");
    work_then_stop("count queens 16", "\x03");
}

TEST(a_silent_search_reports_progress)
{
    rig_start(hardware(60, 1));
    machine_type(machine, "count queens 16");
    const char *line = machine_read_line(machine, MS(1200));
    assert_true(line && line[0] == '#');
}

static void expect_prompt_answer(const char *command, const char *position)
{
    type_line(command, position);
    while (machine_unsent(machine) != 0)
        run(100);
    const char *line = machine_read_line(machine, MS(100));
    expect(line && !machine_ends_answer(line), "`%s%s` is slow to answer", command, position);
    machine_send(machine, "\x03", 1);
    run(MS(60));
    machine_discard_output(machine);
}

TEST(any_cindy_position_is_answered_within_100_ms)
{
    uint64_t seed = 3;
    char position[POSITION_BYTES] = "RGRRGRRRRRRRRRRRRRRRRRRRRRRRRRRRR_G";
    rig_start(hardware(60, 1));
    expect_prompt_answer("solve cindy ", "31");
    expect_prompt_answer("moves cindy ", "31");
    for (unsigned i = 0; i < 12; i++) {
        expect_prompt_answer("solve cindy ", position);
        expect_prompt_answer("moves cindy ", position);
        reference_cindy_winnable(31, 31, random_below(&seed, 1024), &seed, position);
        for (unsigned stray = 0; stray < i % 3; stray++)
            reference_cindy_move(position, "RG"[random_below(&seed, 2)]);
    }
}

TEST(a_pasted_kilobyte_loses_nothing_with_1024_leds)
{
    unsigned lines = 0;
    rig_start(hardware(32, 32));
    tell("show hanoi 5");
    run(MS(1600));
    for (size_t bytes = 0; bytes < 1024;) {
        char line[32];
        lines++;
        int length = sprintf(line, "set %s %u\r\n", lines % 2 ? "idle" : "brightness", lines + 10);
        machine_send(machine, line, (size_t)length);
        bytes += (size_t)length;
    }
    for (unsigned i = 0; i < lines; i++)
        assert_string_equal(next_line(), "ok");
    struct answer settings = keep_answer("get");
    assert_int_equal(number_field(&settings, "set idle"), (lines - 1) / 2 * 2 + 11);
    assert_int_equal(number_field(&settings, "set brightness"), lines / 2 * 2 + 10);
    assert_int_equal(status_number("lost-bytes"), 0);
    assert_int_equal(machine_stats(machine)->serial_bytes_lost, 0);
}

TEST(pasting_the_answer_to_get_clones_an_exhibit)
{
    rig_start(hardware(32, 32));
    tell("set hanoi 7");
    tell("set sleep off");
    tell("set colours orange-blue");
    struct answer original = keep_answer("get");
    rig_build(hardware(32, 32));
    await_start();
    machine_send(machine, original.text, strlen(original.text) - strlen("ok\n"));
    for (const char *line = original.text; (line = strstr(line + 1, "set "));)
        assert_string_equal(next_line(), "ok");
    assert_string_equal(keep_answer("get").text, original.text);
}

/* Lines wait behind a long answer until they overflow. Cut short, the last would still be valid. */
TEST(a_line_that_lost_bytes_is_refused)
{
    char padded[160];
    rig_start(hardware(60, 1));
    machine_type(machine, "solve hanoi 6");
    machine_type(machine, "set speed 4");
    sprintf(padded, "set idle 12%140s", "3");
    machine_send(machine, padded, strlen(padded));
    for (int answers = 0; answers < 2;)
        answers += strcmp(next_line(), "ok") == 0;
    assert_non_null(strstr(ask("%s", ""), "error: bytes lost"));
    struct answer settings = keep_answer("get");
    assert_int_equal(number_field(&settings, "set speed"), 4);
    assert_int_equal(number_field(&settings, "set idle"), 60);
    assert_int_equal(status_number("lost-bytes"), strlen(padded) - 128);
}

TEST(status_reports_the_stack_that_was_used)
{
    rig_start(hardware(60, 1));
    ask("help");
    ask("status");
    /* Room that a function reserves and leaves unwritten cannot be seen from inside. */
    uint64_t reported = status_number("stack"), used = machine_stats(machine)->stack_peak;
    assert_in_range(reported, used - 8, used);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        CORE(it_greets_and_narrates_until_spoken_to),
        PORTABLE(a_bare_board_narrates_each_demo_in_turn),
        CORE(answers_match_the_tables),
        PORTABLE(long_answers_match_the_references),
        PORTABLE(random_positions_match_the_references),
        PORTABLE(no_number_wraps_into_a_valid_one),
        CORE(a_long_answer_keeps_the_displays_moving_and_stops),
        PORTABLE(a_long_search_keeps_the_displays_moving_and_stops),
        PORTABLE(a_silent_search_reports_progress),
        PORTABLE(any_cindy_position_is_answered_within_100_ms),
        CORE(a_pasted_kilobyte_loses_nothing_with_1024_leds),
        PORTABLE(pasting_the_answer_to_get_clones_an_exhibit),
        PORTABLE(a_line_that_lost_bytes_is_refused),
        CORE(status_reports_the_stack_that_was_used),
    };
    return RUN_ON_BOARD(tests);
}
