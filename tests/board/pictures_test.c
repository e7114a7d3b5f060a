/* The pictures decoded from the pins show the right position after each step of a whole demo. */
#include "tests/board/course.h"
#include "tests/board/reader.h"

#include <stdio.h>
#include <string.h>

/* The narration marks the start of each step. Its position must be on show before the next. */
static void follow_demo(enum display display, enum puzzle_kind kind, int size)
{
    const struct course *course = course_of(kind, size);
    tell("set speed 7");
    struct reader reader = reader_study(display, kind, size);
    expect_position(&reader, course->start, 0);
    tell("watch");
    assert_int_equal(next_line()[0], '#');
    for (const struct step *step = course->steps; step < course->steps + course->length; step++) {
        char early;
        assert_string_equal(next_line(), step->line);
        expect_position(&reader, step->position, MS(400));
        expect(machine_receive(machine, &early, 1) == 0, "%s came too late", step->position);
    }
    ask("stop");
}

static void follow_each_demo(enum display display, int disks, int marbles, int queens)
{
    follow_demo(display, PUZZLE_HANOI, disks);
    follow_demo(display, PUZZLE_CINDY, marbles);
    follow_demo(display, PUZZLE_QUEENS, queens);
}

static void start_without_oled(unsigned width, unsigned height)
{
    struct machine_config config = hardware(width, height);
    config.oled.chip = OLED_NONE;
    rig_start(config);
}

TEST(a_strip_shows_every_step)
{
    rig_start(hardware(60, 1));
    follow_each_demo(ON_LEDS, 4, 2, 4);
}

TEST(a_small_matrix_shows_every_step)
{
    start_without_oled(8, 8);
    follow_each_demo(ON_LEDS, 4, 2, 4);
}

TEST(a_large_matrix_shows_every_step)
{
    start_without_oled(16, 16);
    follow_each_demo(ON_LEDS, 3, 2, 4);
}

TEST(the_oled_shows_every_step)
{
    rig_start(hardware(0, 1));
    follow_each_demo(ON_OLED, 4, 2, 4);
}

TEST(every_shape_of_display_shows_a_given_position)
{
    static const unsigned shapes[][2] = {{30, 1}, {144, 1}, {1024, 1}, {32, 8}, {13, 9}, {32, 32}};
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        start_without_oled(shapes[i][0], shapes[i][1]);
        struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 6);
        tell("show hanoi CABBAC");
        expect_position(&reader, "CABBAC", MS(200));
        reader = reader_study(ON_LEDS, PUZZLE_CINDY, 3);
        tell("show cindy RG_RGRG");
        expect_position(&reader, "RG_RGRG", MS(200));
    }
}

TEST(a_disk_travels_through_the_air)
{
    rig_start(hardware(16, 16));
    for (enum display display = ON_LEDS; display <= ON_OLED; display++) {
        struct reader reader = reader_study(display, PUZZLE_HANOI, 2);
        expect_position(&reader, "Aa", SECONDS(2));
        expect_position(&reader, "Ab", MS(500));
        expect_position(&reader, "Ac", MS(500));
        expect_position(&reader, "AC", MS(500));
    }
}

TEST(a_take_back_has_a_colour_of_its_own)
{
    start_without_oled(60, 1);
    tell("set speed 7");
    struct reader reader = reader_study(ON_LEDS, PUZZLE_CINDY, 2);
    tell("watch");
    while (strncmp(next_line(), "back", strlen("back")) != 0) {
        static struct picture picture;
        run(MS(100));
        picture_take(&picture, ON_LEDS);
        assert_int_equal(picture_find(&picture, HUE_VIOLET).pixels, 0);
    }
    assert_true(reader_await_hue(&reader, HUE_VIOLET) >= 0);
}

TEST(the_temple_shows_each_disk_by_its_peg)
{
    enum { MOVES = 5 };
    static struct picture picture;
    char position[POSITION_BYTES];
    int peg_hues[3] = {HUE_DARK, HUE_DARK, HUE_DARK};
    rig_start(hardware(64, 1));
    tell("show temple");
    run_to(SECONDS(MOVES) + MS(900));
    expect_words(" 5\n", 0);
    expect_words("584,554,049,253", 0); /* Gregorian years in 2^64 seconds. */
    reference_hanoi_seek(64, MOVES, position);
    picture_take(&picture, ON_LEDS);
    for (int led = 0; led < 64; led++) {
        int *hue = &peg_hues[position[63 - led] - 'A'];
        if (*hue == HUE_DARK)
            *hue = picture_hue(&picture, led, 0);
        assert_true(*hue >= 0);
        assert_int_equal(picture_hue(&picture, led, 0), *hue);
    }
    for (int peg = 0; peg < 3; peg++)
        assert_false(hues_match(peg_hues[peg], peg_hues[(peg + 1) % 3]));
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        PORTABLE(a_strip_shows_every_step),
        PORTABLE(a_small_matrix_shows_every_step),
        PORTABLE(a_large_matrix_shows_every_step),
        PORTABLE(the_oled_shows_every_step),
        PORTABLE(every_shape_of_display_shows_a_given_position),
        PORTABLE(a_disk_travels_through_the_air),
        PORTABLE(a_take_back_has_a_colour_of_its_own),
        PORTABLE(the_temple_shows_each_disk_by_its_peg),
    };
    return RUN_ON_BOARD(tests);
}
