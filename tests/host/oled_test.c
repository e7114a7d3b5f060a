/* The OLED's picture and captions, as the strict model of its controller shows them. */
#include "firmware/display/display.h"
#include "firmware/display/layout.h"
#include "firmware/games/captions.h"
#include "tests/host/rig.h"
#include "tests/host/scenes.h"

enum { CAPTION_LETTERS = 21, YELLOW_ROWS = 16 };

static struct picture one, other;

static int set_up_oled(void **state)
{
    rig_set_up(state);
    tell("set leds off");
    fit_oled();
    return 0;
}

#define WITH_OLED(test) cmocka_unit_test_setup(test, set_up_oled)

static void photograph(struct picture *picture)
{
    layout_draw(SURFACE_OLED);
    oled_picture_end_frame();
    finish_oled_transfers();
    look_at_oled(picture);
}

static void clear_captions(void)
{
    for (enum text_row row = 0; row < TEXT_ROWS; row++) {
        caption_show(row, CAPTION_NOTHING);
    }
}

static void expect_same_after_repaint(const struct picture *patched)
{
    oled_picture_spoil();
    finish_oled_transfers();
    look_at_oled(&other);
    EXPECT(same_picture(patched, &other), "stale pixels in style %d of %u", scene.style,
           scene.size);
}

TEST(every_piece_and_mark_can_be_seen_where_it_is_said_to_fit)
{
    uint64_t seed = 1;
    for (struct kind kind = {0}; next_kind(&kind);) {
        if (kind.size <= display_capacity(kind.style, true)) {
            stage_still(kind.style, kind.size, &seed);
            expect_pieces_legible(photograph, "OLED");
            expect_marks_visible(photograph, "OLED");
        }
    }
}

TEST(any_scene_after_any_other_equals_a_repaint_and_stays_below_row_16)
{
    uint64_t seed = 2;
    clear_captions();
    for (struct kind kind = {0}; next_kind(&kind);) {
        stage_busy(kind.style, kind.size, &seed);
        for (unsigned frame = 0; frame < 4; frame++) {
            photograph(&one);
            expect_same_after_repaint(&one);
            for (unsigned i = 0; i < YELLOW_ROWS * FAKE_OLED_WIDTH; i++) {
                assert_int_equal(one.pixels[i], 0);
            }
            if (scene.progress != SCENE_ARRIVED) {
                scene.progress += random_below(&seed, (SCENE_ARRIVED - scene.progress) / 2 + 1);
            }
        }
    }
}

TEST(in_use_the_picture_equals_a_repaint_and_only_text_is_above_row_16)
{
    uint64_t seed = 3;
    tell("set speed 10");
    tell("set idle 4");
    tell("set leds 16x16");
    for (unsigned round = 0; round < 1200; round++) {
        unsigned chance = random_below(&seed, 40);
        if (round / 100 % 2 == 0 && chance < 30) {
            press(chance < 24 ? chance % 3 : chance < 28 ? BUTTON_HINT : BUTTON_NEXT);
        }
        run_ms(random_below(&seed, 400));
        while (display_is_mid_frame()) {
            turn();
        }
        finish_oled_transfers();
        look_at_oled(&one);
        expect_same_after_repaint(&one);
        read_page(&one, 0);
        read_page(&one, 1);
    }
}

/* The digits of the numbers in a caption, at their largest. Any not listed here may be 65,535. */
static unsigned most_digits(const char *caption, unsigned argument)
{
    static const struct {
        const char *caption;
        unsigned digits[2];
    } known[] = {{"TITLE_QUEENS", {2}}, {"DEPTH", {5, 2}}, {"STILL_THERE", {1}}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(known[i].caption, caption) == 0) {
            return known[i].digits[argument];
        }
    }
    return 5;
}

TEST(every_caption_fits_with_its_largest_numbers)
{
#define AS_ROW(name, words) {#name, words},
    static const char *const captions[][2] = {EACH_CAPTION(AS_ROW)};
    unsigned too_long = 0;
    for (size_t i = 0; i < COUNT_OF(captions); i++) {
        unsigned letters = 0, argument = 0;
        for (const char *letter = captions[i][1]; *letter != '\0'; letter++) {
            assert_in_range(*letter, ' ', 'z');
            letters += *letter == '%'   ? most_digits(captions[i][0], argument++)
                       : *letter == '$' ? strlen("999999999") /* 31 years of the temple. */
                       : *letter == '&' ? strlen("584,554,049,253")
                                        : 1;
        }
        if (letters > CAPTION_LETTERS) {
            print_error("\"%s\" can take %u letters\n", captions[i][1], letters);
            too_long++;
        }
    }
    assert_int_equal(too_long, 0);
}

static void look_at_a_game(struct picture *picture)
{
    run_ms(1000);
    tell("play cindy 3");
    run_ms(200);
    look_at_oled(picture);
}

TEST(both_chips_are_found_at_both_addresses_and_show_the_same)
{
    look_at_a_game(&one);
    for (unsigned round = 0; round < 12; round++) {
        enum fake_oled chip = FAKE_SSD1306 + round / 4;
        bool sh1106 = chip == FAKE_SH1106, named = round & 1;
        start_new_board();
        tell("set leds off");
        EXPECT_STATUS("oled", "none");
        tell("set oled %s", !named ? "auto" : sh1106 ? "sh1106" : "ssd1306");
        fake_oled_fit(chip, round & 2 ? 0x3d : 0x3c);
        look_at_a_game(&other);
        assert_true(same_picture(&one, &other));
        EXPECT_STATUS("oled", sh1106 ? "sh1106" : "ssd1306");
        EXPECT_STATUS("bus-errors", "0");
    }
}

TEST(flip_turns_the_picture_and_off_darkens_it)
{
    look_at_a_game(&one);
    tell("set flip on");
    run_ms(600);
    look_at_oled(&other);
    for (size_t i = 0; i < COUNT_OF(one.pixels); i++) {
        assert_int_equal(one.pixels[i], other.pixels[COUNT_OF(one.pixels) - 1 - i]);
    }
    /* Upside down, the yellow rows are at the foot, and the captions move there. */
    tell("set flip two-colour");
    run_ms(600);
    look_at_oled(&other);
    for (size_t i = 0; i < COUNT_OF(one.pixels); i++) {
        size_t moved = (i + YELLOW_ROWS * FAKE_OLED_WIDTH) % COUNT_OF(one.pixels);
        assert_int_equal(one.pixels[moved], other.pixels[COUNT_OF(one.pixels) - 1 - i]);
    }
    tell("set oled off");
    run_ms(600);
    assert_false(fake_oled_is_lit());
    EXPECT_STATUS("oled", "none");
}

TEST(the_picture_drifts_from_game_to_game)
{
    look_at_a_game(&one);
    look_at_a_game(&other);
    assert_false(same_picture(&one, &other));
    assert_string_equal(read_page(&one, 0), read_page(&other, 0));
}

TEST(a_failing_bus_is_counted_and_the_picture_returns)
{
    look_at_a_game(&one);
    for (unsigned jam = 0; jam < 2; jam++) {
        tell("clear counters");
        run_ms(500); /* Errors during a save are not counted. */
        fake.i2c_jammed = jam;
        fake_oled_fit(FAKE_NO_OLED, 0);
        run_ms(1000);
        EXPECT_STATUS("oled", "none");
        assert_true(status_number("bus-errors") > 0);
        fake.i2c_jammed = false;
        fit_oled();
        look_at_oled(&other);
        assert_true(same_picture(&one, &other));
    }
}

int main(void)
{
    const struct CMUnitTest oled[] = {
        WITH_OLED(every_piece_and_mark_can_be_seen_where_it_is_said_to_fit),
        WITH_OLED(any_scene_after_any_other_equals_a_repaint_and_stays_below_row_16),
        WITH_OLED(in_use_the_picture_equals_a_repaint_and_only_text_is_above_row_16),
        cmocka_unit_test(every_caption_fits_with_its_largest_numbers),
        WITH_OLED(both_chips_are_found_at_both_addresses_and_show_the_same),
        WITH_OLED(flip_turns_the_picture_and_off_darkens_it),
        WITH_OLED(the_picture_drifts_from_game_to_game),
        WITH_OLED(a_failing_bus_is_counted_and_the_picture_returns),
    };
    return cmocka_run_group_tests(oled, NULL, NULL);
}
