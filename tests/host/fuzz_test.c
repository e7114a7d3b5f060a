/* Makes up commands, damages them, and holds the console to grammar.h. Arguments: [LINES SEED]. */
#include "firmware/store/record.h"
#include "tests/host/expected.h"
#include "tests/host/grammar.h"
#include "tests/host/manual.h"
#include "tests/host/rig.h"

enum { MOST_BYTES = 250, PATIENCE_MS = 120 };

static unsigned long rounds = 30000;
static uint64_t seed = 1;

struct line {
    char bytes[MOST_BYTES + 1];
    size_t count;
};

static unsigned below(unsigned limit)
{
    return random_below(&seed, limit);
}

#define ANY(...) ((const char *[]){__VA_ARGS__})[below(COUNT_OF(((const char *[]){__VA_ARGS__})))]

/* Mostly small, or next to a power of two. */
static const char *any_number(void)
{
    unsigned bits = below(65);
    uint64_t edge = (bits == 64 ? 0 : UINT64_C(1) << bits) + below(3) - 1;
    return below(4) ? format("%u", below(below(2) ? 9 : 70)) : format("%" PRIu64, edge);
}

static const char *any_size(const char *puzzle)
{
    char position[POSITION_BYTES];
    if (below(2)) {
        return any_number();
    }
    if (strcmp(puzzle, "hanoi") == 0) {
        random_hanoi(&seed, 1 + below(below(2) ? 6 : 64), position);
        return format("%s", position);
    }
    unsigned most = below(2) ? 4 : 32;
    unsigned reds = below(4) ? below(most) : most - 1;
    unsigned greens = below(4) ? below(most) : most - 1;
    if (below(2)) {
        random_cindy(&seed, reds, greens, position);
    } else {
        reference_cindy_winnable(reds, greens, below(50), &seed, position);
    }
    return below(2) ? format("%s", position) : long_spelling(position);
}

static const char *any_setting(void)
{
    size_t count;
    const struct manual_setting *row = manual_settings(&count);
    if (below(6) == 0) {
        unsigned height = 1 + below(below(2) ? 20 : 260);
        return format("set leds %ux%u", below(1100 / height + 1), height);
    }
    row += below(count);
    const char *value = row->word_count != 0 && below(2) ? row->words[below(row->word_count)]
                        : below(2)                       ? any_number()
                                                         : format("%u", below(row->most + 2));
    /* The strict model of the SSD1306 that is fitted would refuse the other chip's commands. */
    return format("set %s %s", row->name, strcmp(value, "sh1106") == 0 ? "auto" : value);
}

static const char *any_command(void)
{
    unsigned choice = below(10);
    if (choice < 5) {
        const char *command = ANY("solve", "trace", "count", "moves", "show", "play");
        const char *puzzle = ANY("hanoi", "cindy", "queens");
        return format("%s %s %s", command, puzzle, any_size(puzzle));
    }
    if (choice == 5) {
        const char *disks = any_number();
        return format("seek hanoi %s %s", disks, any_number());
    }
    return choice < 8 ? any_setting()
                      : ANY("status", "get", "help", "defaults", "test", "watch", "stop", "",
                            "show temple", "clear counters", "clear temple", "# remark");
}

static void insert(struct line *line, size_t at, const char *bytes, size_t count)
{
    if (line->count + count <= MOST_BYTES) {
        memmove(line->bytes + at + count, line->bytes + at, line->count - at);
        memcpy(line->bytes + at, bytes, count);
        line->count += count;
    }
}

static void damage(struct line *line)
{
    size_t at = below(line->count + 1);
    unsigned choice = below(8);
    char byte = (char)below(256);
    if (choice == 0) {
        line->count = at;
    } else if (choice == 1 && at < line->count) {
        line->bytes[at] ^= 1 << below(6);
    } else if (choice == 2) {
        insert(line, at, &byte, 1);
    } else {
        const char *piece = ANY(" ", "\t", "\b", "\x7f", "q\b", "0", "9", "-", ".", "x", "_", "|",
                                "R", "G", "A", "#", "%", "$", "\xef\xbb\xbf", " stop");
        for (unsigned times = choice == 3 ? below(170) : 1; times != 0; times--) {
            insert(line, at, piece, strlen(piece));
        }
    }
}

static struct line any_line(void)
{
    struct line line = {0};
    const char *command = any_command();
    insert(&line, 0, command, strlen(command));
    while (below(5) < 2) {
        damage(&line);
    }
    return line;
}

static const char *quoted(const struct line *line)
{
    char *text = calloc(4 * MOST_BYTES + 1, 1), *end = text;
    for (size_t i = 0; i < line->count; i++) {
        uint8_t byte = line->bytes[i];
        end += sprintf(end, byte >= ' ' && byte <= '~' ? "%c" : "\\%03o", byte);
    }
    return keep(text);
}

/* Stops an answer that is slow to end, and any narration that it starts. */
static const char *answer_to(const struct line *line, bool expects_one)
{
    fake_serial_send(line->bytes, line->count);
    type(ANY("\n", "\r", "\r\n"));
    while (!fake_serial_all_arrived()) {
        turn();
    }
    if (!await_answer(PATIENCE_MS) && expects_one) {
        type(ANY("stop\n", "\003"));
        EXPECT(await_answer(1000), "no end to the answer to %s", quoted(line));
    }
    const char *answer = heard();
    type(" \n");
    listen();
    return answer;
}

TEST(each_line_gets_the_answer_that_the_grammar_gives)
{
    unsigned long verdicts[VERDICT_IF_IT_FITS + 1] = {0};
    fake.sleep_us = 10000;
    for (unsigned long round = 1; round <= rounds; round++) {
        struct line line = any_line();
        for (size_t i = 0; i < line.count; i++) {
            line.bytes[i] += memchr("\r\n\003", line.bytes[i], 3) != NULL;
        }
        enum verdict verdict = judge_line(line.bytes, line.count);
        const struct settings before = record.settings;
        const char *answer = answer_to(&line, verdict != VERDICT_SILENCE);

        bool refused = starts_with(answer, "error: ") && count_of(answer, "\n") == 1 &&
                       memcmp(&before, &record.settings, sizeof before) == 0;
        bool accepted = ends_with(format("\n%s", answer), "\nok\n") && !strstr(answer, "error: ");
        bool too_big = verdict == VERDICT_IF_IT_FITS && refused && strstr(answer, "displays");
        EXPECT(verdict == VERDICT_SILENCE   ? *answer == '\0'
               : verdict == VERDICT_REFUSED ? refused
                                            : accepted || too_big,
               "'%s' should get verdict %d, but got\n%.300s", quoted(&line), verdict, answer);
        verdicts[verdict]++;
        fake_contact(below(BUTTON_KEY + 1), below(3) == 0);
        if (round % 100000 == 0) {
            print_message("%lu lines\n", round);
        }
    }
    for (size_t i = 0; i < COUNT_OF(verdicts) && rounds >= 1000; i++) {
        assert_true(verdicts[i] > rounds / 100);
    }
}

static void expect_to_recover(void)
{
    type("\003");
    listen();
    assert_string_equal(ask("seek hanoi 3 4"), "BCC\nok\n");
}

TEST(floods_of_lines_leave_the_console_working)
{
    fit_oled();
    for (unsigned long round = 0; round < rounds / 100; round++) {
        for (unsigned lines = below(30); lines != 0; lines--) {
            struct line line = any_line();
            fake_serial_send(line.bytes, line.count);
            type(ANY("\n", "\r", "\r\n", "\n", "", "\003", "\nstop\n"));
            run_ms(below(2) * below(20));
        }
        expect_to_recover();
    }
}

TEST(noise_changes_no_setting)
{
    tell("set speed 7");
    const struct settings before = record.settings;
    for (unsigned long round = 0; round < rounds / 100; round++) {
        for (unsigned bytes = 0; bytes < 1000; bytes++) {
            fake_serial_send(&(char){(char)below(256)}, 1);
        }
        expect_to_recover();
        assert_memory_equal(&record.settings, &before, sizeof before);
    }
}

int main(int argc, char **argv)
{
    read_count_and_seed(argc, argv, &rounds, &seed);
    const struct CMUnitTest fuzz[] = {
        ON_NEW_BOARD(each_line_gets_the_answer_that_the_grammar_gives),
        ON_NEW_BOARD(floods_of_lines_leave_the_console_working),
        ON_NEW_BOARD(noise_changes_no_setting),
    };
    return cmocka_run_group_tests(fuzz, NULL, NULL);
}
