#include "tests/host/grammar.h"

#include "tests/host/manual.h"
#include "tests/host/rig.h"
#include <ctype.h>
#include <errno.h>

enum { LINE_BYTES = 160, MOST_WORDS = LINE_BYTES / 2 + 1 };

/* `list` has a space before and after each word. */
static bool is_one_of(const char *word, const char *list)
{
    char padded[LINE_BYTES + 3];
    snprintf(padded, sizeof padded, " %s ", word);
    return strstr(list, padded) != NULL;
}

static bool is_made_of(const char *word, const char *letters)
{
    return *word != '\0' && word[strspn(word, letters)] == '\0';
}

static bool is_number(const char *word, uint64_t least, uint64_t most)
{
    errno = 0;
    uint64_t number = strtoull(word, NULL, 10);
    return is_made_of(word, "0123456789") && errno == 0 && number >= least && number <= most;
}

static bool is_cindy_position(char *const *words)
{
    char all[LINE_BYTES + 1] = "";
    for (; *words != NULL; words++) {
        strcat(all, *words);
    }
    return is_made_of(all, "rg_|") && count_of(all, "_") == 1 && count_of(all, "r") <= 31 &&
           count_of(all, "g") <= 31;
}

static bool is_question(char *const *words, unsigned count)
{
    const char *command = words[0], *puzzle = words[1], *size = words[2];
    if (strcmp(command, "seek") == 0) {
        return count == 4 && strcmp(puzzle, "hanoi") == 0 && is_number(size, 1, 64) &&
               is_number(words[3], 0, UINT64_MAX >> (64 - strtoul(size, NULL, 10)));
    }
    if (strcmp(puzzle, "hanoi") == 0) {
        bool is_position = is_made_of(size, "abc") && strlen(size) <= 64;
        return count == 3 && strcmp(command, "count") != 0 &&
               (is_number(size, 1, 64) || (is_position && strcmp(command, "trace") != 0));
    }
    if (strcmp(puzzle, "cindy") == 0) {
        return (count == 3 && is_number(size, 1, 31)) || is_cindy_position(words + 2);
    }
    return count == 3 && strcmp(puzzle, "queens") == 0 && strcmp(command, "moves") != 0 &&
           is_number(size, 1, 16);
}

static bool is_setting(const char *name, char *value)
{
    char *cross = strchr(value, 'x');
    if (strcmp(name, "leds") == 0 && cross != NULL) {
        *cross++ = '\0';
        return is_number(cross, 1, 255) && is_number(value, 1, 1024 / strtoul(cross, NULL, 10));
    }
    size_t count;
    const struct manual_setting *row = manual_settings(&count);
    for (; count != 0 && strcmp(row->name, name) != 0; count--) {
        row++;
    }
    for (unsigned word = 0; count != 0 && word < row->word_count; word++) {
        if (strcmp(row->words[word], value) == 0) {
            return true;
        }
    }
    return count != 0 && row->most != 0 && is_number(value, row->least, row->most);
}

static bool is_command(char *const *words, unsigned count)
{
    if (count == 1) {
        return is_one_of(words[0], " status get help defaults test watch stop ");
    }
    if (count == 2) {
        return (is_one_of(words[0], " show ") && is_one_of(words[1], " temple ")) ||
               (is_one_of(words[0], " clear ") && is_one_of(words[1], " counters temple "));
    }
    if (is_one_of(words[0], " set ")) {
        return count == 3 && is_setting(words[1], words[2]);
    }
    return is_one_of(words[0], " solve trace count moves seek show play ") &&
           is_question(words, count);
}

/* Applies the erasures and drops a byte-order mark. Returns the length. */
static size_t edit(char *line, const char *bytes, size_t count)
{
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\b' || bytes[i] == 0x7f) {
            length -= length != 0;
        } else {
            line[length++] = (char)tolower((unsigned char)bytes[i]);
            length = length == 3 && memcmp(line, "\xef\xbb\xbf", 3) == 0 ? 0 : length;
        }
    }
    line[length] = '\0';
    return length;
}

enum verdict judge_line(const char *bytes, size_t count)
{
    char line[256];
    size_t length = edit(line, bytes, count);
    if (length > LINE_BYTES || memchr(bytes, 0xff, count) != NULL) {
        return VERDICT_REFUSED;
    }
    size_t blanks = strspn(line, " \t");
    if (blanks == length || line[blanks] == '#') {
        return VERDICT_SILENCE;
    }
    if (strlen(line) != length) {
        return VERDICT_REFUSED;
    }
    char *words[MOST_WORDS + 1] = {0}, *rest;
    unsigned word_count = 0;
    while ((words[word_count] = strtok_r(word_count == 0 ? line : NULL, " \t", &rest)) != NULL) {
        word_count++;
    }
    return !is_command(words, word_count)                         ? VERDICT_REFUSED
           : word_count > 2 && is_one_of(words[0], " show play ") ? VERDICT_IF_IT_FITS
                                                                  : VERDICT_ACCEPTED;
}
