/* docs/console.md is true and complete. */
#include "tests/host/manual.h"
#include "tests/host/rig.h"

/* In `pattern`, a line of three dots stands for any number of lines. */
static bool matches(const char *text, const char *pattern)
{
    if (starts_with(pattern, "...\n")) {
        return matches(text, pattern + 4) || (*text && matches(strchr(text, '\n') + 1, pattern));
    }
    if (*pattern == '\0') {
        return *text == '\0';
    }
    size_t length = strcspn(pattern, "\n") + 1;
    return strncmp(text, pattern, length) == 0 && matches(text + length, pattern + length);
}

/* `example` is at a typed line. Returns what follows its answer. */
static const char *run_exchange(const char *example)
{
    assert_true(starts_with(example, "> "));
    const char *shown = strchr(example, '\n') + 1, *end = shown;
    while (!starts_with(end, "> ") && !starts_with(end, "```")) {
        end = strchr(end, '\n') + 1;
    }
    const char *answer = ask("%.*s", (int)(shown - example - 3), example + 2);
    EXPECT(matches(answer, keep(strndup(shown, end - shown))), "the manual has\n%.*sbut got\n%s",
           (int)(end - example), example, answer);
    return end;
}

TEST(every_example_runs_as_shown)
{
    unsigned exchanges = 0;
    for (const char *at = manual_text(); (at = strstr(at, "```console\n")) != NULL;) {
        start_new_board();
        for (at = strchr(at, '\n') + 1; !starts_with(at, "```"); exchanges++) {
            at = run_exchange(at);
        }
    }
    assert_true(exchanges > 0);
    assert_int_equal(exchanges, count_of(manual_text(), "\n> "));
}

TEST(every_setting_is_listed_with_its_default)
{
    size_t count;
    const struct manual_setting *settings = manual_settings(&count);
    const char *expected = "";
    for (size_t i = 0; i < count; i++) {
        expected = format("%sset %s %s\n", expected, settings[i].name, settings[i].factory);
    }
    assert_string_equal(ask("get"), format("%sok\n", expected));
}

TEST(every_status_line_is_listed)
{
    char *table = strdup(manual_table("## Status")), *answer = strdup(ask("status"));
    unsigned listed = 0;
    for (const char *row = table; *row != '\0'; row = strchr(row, '\n') + 1) {
        listed += count_of(keep(strndup(row, strchr(row + 1, '|') - row)), "`") / 2;
    }
    assert_int_equal(listed + 1, count_of(answer, "\n"));
    for (const char *line = answer; strcmp(line, "ok\n") != 0; line = strchr(line, '\n') + 1) {
        int length = strcspn(line, " ");
        EXPECT(strstr(table, format("`%.*s`", length, line)), "no row for %.*s", length, line);
    }
    free(table);
    free(answer);
}

TEST(every_command_is_in_the_manual_and_in_help)
{
    char *table = strdup(manual_table("## Commands")), *help = strdup(ask("help"));
    char *refusal = strdup(ask("what")), *rest = strrchr(refusal, ' ') + 1;
    assert_int_equal(count_of(rest, "|") + 1, count_of(table, "\n"));
    for (const char *command; *(command = strsep(&rest, "|\n")) != '\0';) {
        EXPECT(strstr(table, format("| `%s", command)), "the manual lacks %s", command);
        EXPECT(strstr(help, command), "help lacks %s", command);
    }
    free(table);
    free(help);
    free(refusal);
}

TEST(errors_of_whole_lines_are_quoted_exactly)
{
    const char *lines[] = {repeat("x", 161), "\033[A", "get\xff"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *error = ask("%s", lines[i]);
        EXPECT(strstr(manual_text(), format("| `%.*s` |", (int)strlen(error) - 1, error)),
               "the manual lacks %s", error);
    }
}

int main(void)
{
    const struct CMUnitTest manual[] = {
        cmocka_unit_test(every_example_runs_as_shown),
        ON_NEW_BOARD(every_setting_is_listed_with_its_default),
        ON_NEW_BOARD(every_status_line_is_listed),
        ON_NEW_BOARD(every_command_is_in_the_manual_and_in_help),
        ON_NEW_BOARD(errors_of_whole_lines_are_quoted_exactly),
    };
    return cmocka_run_group_tests(manual, NULL, NULL);
}
