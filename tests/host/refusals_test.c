/* Bad input gets one line that names the cause and what is accepted, and changes nothing. */
#include "tests/host/manual.h"
#include "tests/host/rig.h"

/* A game under way, with a setting, a counter and the temple away from their defaults. */
static int set_up_game(void **state)
{
    rig_set_up(state);
    tell("set idle 3600");
    tell("play hanoi 3");
    press_each("AB");
    hurry_ms(3000);
    return 0;
}

#define DURING_GAME(test) cmocka_unit_test_setup(test, set_up_game)

static const char *all_that_could_change(void)
{
    const char *lines = ask("status");
    /* The temple goes on by itself. */
    return format("%.*s%s", (int)(strstr(lines, "\ntemple ") - lines), lines, ask("get"));
}

static void expect_refusal(const char *line, const char *cause, const char *accepted)
{
    char *typed = strdup(line), *why = strdup(cause), *instead = strdup(accepted);
    char *before = strdup(all_that_could_change());
    type(format("%s\n", typed));
    const char *answer = listen();
    const char *advice = strstr(answer, "; ");
    EXPECT(starts_with(answer, "error: ") && count_of(answer, "\n") == 1 && advice != NULL &&
               memmem(answer, advice - answer, why, strlen(why)) && strstr(advice, instead),
           "%s\nshould be refused with '%s' and '%s', but gave\n%s", typed, why, instead, answer);
    assert_string_equal(all_that_could_change(), before);
    assert_true(status_number("temple") >= 3);
    free(typed);
    free(why);
    free(instead);
    free(before);
}

static void expect_refusals(const char *const rows[][3], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        expect_refusal(rows[i][0], rows[i][1], rows[i][2]);
    }
}

TEST(unknown_words_and_wrong_pairs)
{
    static const char *const rows[][3] = {
        {"dance", "'dance'", "solve"},
        {"sol hanoi 3", "'sol'", "help"},
        {"solvehanoi 3", "'solvehanoi'", "solve"},
        {"solve|trace hanoi 3", "'solve|trace'", "solve"},
        {"stopp", "'stopp'", "stop"},
        {"%$@", "'%$@'", "solve"},
        {"solve chess 3", "'chess'", "hanoi|cindy|queens"},
        {"solve temple", "'temple'", "hanoi|cindy|queens"},
        {"play temple", "'temple'", "hanoi|cindy|queens"},
        {"show tower", "'tower'", "temple"},
        {"seek cindy 3 1", "'cindy'", "hanoi"},
        {"seek queens 4 1", "'queens'", "hanoi"},
        {"moves queens 4", "'queens'", "hanoi|cindy"},
        {"count hanoi 3", "'hanoi'", "cindy|queens"},
        {"clear all", "'all'", "counters|temple"},
        {"set colour red", "'colour'", "colours"},
    };
    expect_refusals(rows, COUNT_OF(rows));
    expect_refusal(repeat("x", 160), "'xxxx", "solve");
}

TEST(missing_arguments)
{
    static const char *const rows[][3] = {
        {"solve", "missing puzzle", "hanoi"},    {"solve hanoi", "missing size", "1-64"},
        {"count cindy", "missing size", "1-31"}, {"play queens", "missing size", "1-16"},
        {"seek hanoi", "missing size", "1-64"},  {"seek hanoi 3", "missing move", "0-7"},
        {"show", "missing puzzle", "temple"},    {"set", "missing setting", "brightness"},
        {"set idle", "missing value", "2-3600"}, {"clear", "missing", "counters"},
    };
    expect_refusals(rows, COUNT_OF(rows));
}

TEST(extra_arguments)
{
    static const char *const lines[] = {
        "solve hanoi 3",
        "solve hanoi ABC",
        "moves cindy 3",
        "count queens 4",
        "seek hanoi 3 1",
        "trace hanoi 2",
        "show cindy 2",
        "show temple",
        "play queens 4",
        "status",
        "set speed 9",
        "set leds 8x8",
        "get",
        "defaults",
        "clear counters",
        "clear temple",
        "test",
        "watch",
        "stop",
        "help",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        expect_refusal(format("%s 7", lines[i]), "extra word '7'", "end");
    }
    expect_refusal("solve cindy R_G 7", "7'", "R, G");
}

/* None may be read as 3, although most come to that if cut short or wrapped at 8 to 64 bits. */
static const char *const not_numbers[] = {
    "-3",
    "+3",
    "3.0",
    "3.",
    ".3",
    "3,0",
    "3e0",
    "0x3",
    "3x",
    "3#",
    "18446744073709551619",
    "36893488147419103235",
    "184467440737095516163",
};
static const char *const too_large[] = {"259", "65539", "16777219", "4294967299"};

TEST(bad_sizes)
{
    static const struct {
        const char *command;
        unsigned largest;
    } rows[] = {
        {"solve hanoi", 64},  {"moves hanoi", 64},  {"trace hanoi", 64},  {"show hanoi", 64},
        {"solve cindy", 31},  {"count cindy", 31},  {"trace cindy", 31},  {"play cindy", 31},
        {"solve queens", 16}, {"count queens", 16}, {"trace queens", 16}, {"show queens", 16},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *command = rows[i].command;
        char range[16];
        sprintf(range, "1-%u", rows[i].largest);
        expect_refusal(format("%s 0", command), "size '0'", range);
        expect_refusal(format("%s %u", command, rows[i].largest + 1), "size", range);
        for (size_t n = 0; n < COUNT_OF(not_numbers); n++) {
            expect_refusal(format("%s %s", command, not_numbers[n]), not_numbers[n], range);
        }
        for (size_t n = 0; n < COUNT_OF(too_large); n++) {
            expect_refusal(format("%s %s", command, too_large[n]), too_large[n], range);
        }
    }
}

TEST(moves_past_the_last)
{
    for (unsigned disks = 1; disks < 64; disks++) {
        uint64_t past = UINT64_C(1) << disks;
        expect_refusal(format("seek hanoi %u %" PRIu64, disks, past), format("'%" PRIu64, past),
                       format("0-%" PRIu64 "\n", past - 1));
    }
    expect_refusal("seek hanoi 64 18446744073709551616", "move", "0-18446744073709551615");
    for (size_t n = 0; n < COUNT_OF(not_numbers); n++) {
        expect_refusal(format("seek hanoi 64 %s", not_numbers[n]), not_numbers[n], "0-1844");
    }
}

TEST(bad_positions)
{
    static const char *const rows[][3] = {
        {"solve hanoi ABD", "position", "A, B or C"},
        {"solve hanoi AB3", "position", "A, B or C"},
        {"play hanoi R_G", "position", "A, B or C"},
        {"solve hanoi _", "position", "A, B or C"},
        {"trace hanoi AAA", "size", "1-64"},
        {"seek hanoi AAA 1", "size", "1-64"},
        {"solve queens abc", "size", "1-16"},
        {"solve cindy RRGG", "position", "one gap"},
        {"solve cindy R__G", "position", "one gap"},
        {"show cindy |R| _ | _ |G|", "position", "one gap"},
        {"solve cindy ||", "position", "one gap"},
        {"solve cindy R_B", "position", "R, G"},
        {"solve cindy R-G", "position", "R, G"},
    };
    expect_refusals(rows, COUNT_OF(rows));
    expect_refusal(format("solve hanoi %s", repeat("A", 65)), "position", "64");
    expect_refusal(format("solve hanoi %s", repeat("C", 148)), "position", "64");
    expect_refusal(format("solve cindy %s_G", repeat("R", 32)), "position", "31");
    expect_refusal(format("solve cindy _%s", repeat("G", 32)), "position", "31");
    expect_refusal(format("solve cindy %s_", repeat("RG", 73)), "position", "31");
}

TEST(sizes_that_the_displays_cannot_show)
{
    static const char *const lines[] = {"show hanoi", "play hanoi",  "show cindy",
                                        "play cindy", "show queens", "play queens"};
    tell("set leds 8x8");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *error = ask("%s 16", lines[i]);
        unsigned largest = atoi(strrchr(error, ' '));
        assert_in_range(largest, 3, 8);
        expect_refusal(format("%s %u", lines[i], largest + 1), "displays",
                       format(" %u\n", largest));
        tell("%s %u", lines[i], largest);
        tell("play hanoi 3");
    }
}

TEST(settings_past_their_limits)
{
    size_t count;
    const struct manual_setting *row = manual_settings(&count);
    for (; count != 0; count--, row++) {
        char accepted[32];
        if (row->most != 0) {
            sprintf(accepted, "%u-%u", row->least, row->most);
        } else {
            strcpy(accepted, row->words[row->word_count - 1]);
        }
        const uint64_t numbers[] = {0,
                                    row->most != 0 ? row->least - 1 : 1,
                                    row->most + 1,
                                    65536 + row->least,
                                    row->most < 256 ? 256 + row->least : 65535,
                                    (UINT64_C(1) << 32) + row->least};
        for (size_t n = 0; n < COUNT_OF(numbers); n++) {
            expect_refusal(format("set %s %" PRIu64, row->name, numbers[n]), "value", accepted);
        }
        static const char *const words[] = {"maybe", "o", "offf", "off|on", "-30", "30.0", "30x"};
        for (size_t n = 0; n < COUNT_OF(words); n++) {
            expect_refusal(format("set %s %s", row->name, words[n]), words[n], accepted);
        }
    }
    expect_refusal("set speed 2x2", "2x2", "1-10");
}

TEST(bad_matrices)
{
    static const char *const shapes[] = {"33x32", "1025x1",  "1x256",   "4x257",  "0x8",
                                         "8x0",   "x8",      "8x8x8",   "8x-8",   "8*8",
                                         "offx8", "32772x2", "8x65544", "256x256"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        expect_refusal(format("set leds %s", shapes[i]), shapes[i], "1024");
    }
}

TEST(overlong_lines)
{
    static const unsigned lengths[] = {161, 162, 255, 256, 257, 256 + 11, 1000};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        expect_refusal(format("%-*s", lengths[i], "set speed 9"), "too long", "160");
        expect_refusal(format("%*s", lengths[i], "set speed 9"), "too long", "160");
    }
}

TEST(binary_noise)
{
    for (int byte = 1; byte < 0xff; byte++) {
        if ((byte < ' ' || byte > 0x7f) && !strchr("\3\b\t\n\r", byte)) {
            expect_refusal(format("set speed 9%c", byte), "not text", "ASCII");
        }
    }
    fake_serial_send("set speed 9", sizeof "set speed 9");
    assert_true(starts_with(ask(" "), "error: not text"));
}

int main(void)
{
    const struct CMUnitTest refusals[] = {
        DURING_GAME(unknown_words_and_wrong_pairs),
        DURING_GAME(missing_arguments),
        DURING_GAME(extra_arguments),
        DURING_GAME(bad_sizes),
        DURING_GAME(moves_past_the_last),
        DURING_GAME(bad_positions),
        DURING_GAME(sizes_that_the_displays_cannot_show),
        DURING_GAME(settings_past_their_limits),
        DURING_GAME(bad_matrices),
        DURING_GAME(overlong_lines),
        DURING_GAME(binary_noise),
    };
    return cmocka_run_group_tests(refusals, NULL, NULL);
}
