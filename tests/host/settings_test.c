/* set, get, defaults, clear and help. The limits come from the manual. */
#include "tests/host/manual.h"
#include "tests/host/rig.h"

static void expect_accepted(const char *name, const char *value)
{
    char *line = strdup(format("set %s %s\n", name, value));
    const char *before = ask("get");
    const char *old = strstr(before, format("set %s ", name));
    char *expected =
        strdup(format("%.*s%s%s", (int)(old - before), before, line, strchr(old, '\n') + 1));
    type(line);
    assert_string_equal(listen(), "ok\n");
    assert_string_equal(ask("get"), expected);
    run_ms(1900);
    power_cycle();
    assert_string_equal(ask("get"), expected);
    free(line);
    free(expected);
}

TEST(each_value_is_stored_within_two_seconds_and_disturbs_no_other)
{
    size_t count;
    const struct manual_setting *row = manual_settings(&count);
    for (; count != 0; count--, row++) {
        for (unsigned word = 0; word < row->word_count; word++) {
            expect_accepted(row->name, row->words[word]);
        }
        if (row->most != 0) {
            expect_accepted(row->name, format("%u", row->least));
            expect_accepted(row->name, format("%u", row->most));
        }
    }
    static const char *const shapes[] = {"32x32", "512x2", "4x255", "1x2", "146x7", "off", "256"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        expect_accepted("leds", shapes[i]);
    }
}

static void set_at_random(uint64_t *seed)
{
    size_t count;
    const struct manual_setting *row = manual_settings(&count);
    for (; count != 0; count--, row++) {
        if (row->most == 0 || (row->word_count != 0 && random_below(seed, 4) == 0)) {
            tell("set %s %s", row->name, row->words[random_below(seed, row->word_count)]);
        } else {
            tell("set %s %u", row->name,
                 row->least + random_below(seed, row->most - row->least + 1));
        }
    }
    if (random_below(seed, 2)) {
        tell("set leds %ux%u", 1 + random_below(seed, 32), 1 + random_below(seed, 32));
    }
}

TEST(pasting_the_answer_to_get_clones_an_exhibit)
{
    uint64_t seed = 19;
    for (unsigned round = 0; round < 25; round++) {
        set_at_random(&seed);
        char *original = strdup(ask("get"));
        start_new_board();
        set_at_random(&seed);
        fake_serial_send(original, strlen(original) - strlen("ok\n"));
        assert_string_equal(listen(), repeat("ok\n", count_of(original, "\n") - 1));
        run_ms(1900);
        power_cycle();
        assert_string_equal(ask("get"), original);
        free(original);
    }
}

static void make_history(void)
{
    tell("set leds 16x16");
    tell("set idle 1000");
    press_each("AAB");
    hurry_ms(20000);
}

static void expect_after_power_cycle(const char *presses, bool temple_kept, const char *leds)
{
    run_ms(1900);
    power_cycle();
    EXPECT_STATUS("presses-a", presses);
    assert_int_equal(status_number("temple") >= 20, temple_kept);
    assert_string_equal(setting("leds"), leds);
}

TEST(defaults_keeps_the_counters_and_the_temple)
{
    char *factory = strdup(ask("get"));
    uint64_t seed = 3;
    make_history();
    set_at_random(&seed);
    tell("defaults");
    assert_string_equal(ask("get"), factory);
    expect_after_power_cycle("2", true, "60");
    free(factory);
}

TEST(clear_counters_keeps_the_temple_and_the_settings)
{
    make_history();
    tell("clear counters");
    expect_after_power_cycle("0", true, "16x16");
}

TEST(clear_temple_keeps_the_counters_and_the_settings)
{
    make_history();
    tell("clear temple");
    assert_in_range(status_number("temple"), 0, 1);
    expect_after_power_cycle("2", false, "16x16");
}

TEST(help_gives_each_setting_and_what_it_accepts)
{
    char *help = strdup(ask("help"));
    size_t count;
    const struct manual_setting *row = manual_settings(&count);
    for (; count != 0; count--, row++) {
        const char *line = format("set %s ", row->name);
        for (unsigned word = 0; word < row->word_count; word++) {
            line = format("%s%s|", line, row->words[word]);
        }
        line = row->most != 0 ? format("%s%u-%u", line, row->least, row->most)
                              : format("%.*s:", (int)strlen(line) - 1, line);
        EXPECT(strstr(help, line), "by the manual, help should have '%s'", line);
    }
    free(help);
}

TEST(setting_the_same_value_again_writes_nothing)
{
    tell("set speed 5");
    run_ms(1900);
    uint64_t writes = fake.eeprom.writes;
    tell("set speed 5");
    run_ms(1900);
    assert_int_equal(fake.eeprom.writes, writes);
}

int main(void)
{
    const struct CMUnitTest settings[] = {
        ON_NEW_BOARD(each_value_is_stored_within_two_seconds_and_disturbs_no_other),
        ON_NEW_BOARD(pasting_the_answer_to_get_clones_an_exhibit),
        ON_NEW_BOARD(defaults_keeps_the_counters_and_the_temple),
        ON_NEW_BOARD(clear_counters_keeps_the_temple_and_the_settings),
        ON_NEW_BOARD(clear_temple_keeps_the_counters_and_the_settings),
        ON_NEW_BOARD(help_gives_each_setting_and_what_it_accepts),
        ON_NEW_BOARD(setting_the_same_value_again_writes_nothing),
    };
    return cmocka_run_group_tests(settings, NULL, NULL);
}
