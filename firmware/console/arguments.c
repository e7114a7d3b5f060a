#include "firmware/console/arguments.h"

#include "firmware/console/line.h"
#include "firmware/games/notation.h"
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/text/number.h"
#include "firmware/text/text.h"

enum { MOST_LETTERS_QUOTED = 24 };

static void refuse(const FLASH char *fault, const FLASH char *what, const char *word)
{
    text_print(TEXT("error: "));
    text_print(fault);
    text_print(what);
    if (*word != '\0') {
        text_print(TEXT(" '"));
        for (uint8_t left = MOST_LETTERS_QUOTED; left != 0 && *word != '\0'; left--) {
            text_put(*word++);
        }
        text_print(*word == '\0' ? TEXT("'") : TEXT("...'"));
    }
    text_print(TEXT("; expected "));
}

void arguments_refuse(const FLASH char *what, const char *word)
{
    refuse(*word == '\0' ? TEXT("missing ") : TEXT("bad "), what, word);
}

uint8_t arguments_choose(const FLASH char *what, const FLASH char *list)
{
    const char *word = line_take_word();
    uint8_t index = words_find(list, word);
    if (index == WORD_NONE) {
        arguments_refuse(what, word);
        text_print(list);
    }
    return index;
}

bool arguments_end(void)
{
    const char *word = line_take_word();
    if (*word == '\0') {
        return true;
    }
    refuse(TEXT("extra "), TEXT("word"), word);
    text_print(TEXT("the line to end"));
    return false;
}

static bool read_hanoi_position(struct puzzle *puzzle)
{
    const char *word = line_take_word(), *letter = word;
    while ((uint8_t)(*letter - 'a') < HANOI_PEGS) {
        letter++;
    }
    uint8_t disks = (uint8_t)(letter - word);
    if (*letter != '\0' || disks > HANOI_MAX_DISKS) {
        arguments_refuse(TEXT("position"), word);
        text_print(TEXT("A, B or C for each of 1-64 disks"));
        return false;
    }
    puzzle->size = disks;
    for (uint8_t *cell = puzzle->cell; letter != word;) {
        *cell++ = (uint8_t)(*--letter - 'a');
    }
    return true;
}

/* The long spelling has spaces around its gap, so a position runs to the end of the line. */
static bool read_cindy_position(struct puzzle *puzzle)
{
    const char *position = line_rest();
    uint8_t reds = 0, greens = 0, gaps = 0, cells = 0;
    bool letters_fit = true;
    for (const char *letter = position; *letter != '\0'; letter++) {
        uint8_t marble = CINDY_GAP;
        if (*letter == 'r') {
            marble = CINDY_RED;
            reds++;
        } else if (*letter == 'g') {
            marble = CINDY_GREEN;
            greens++;
        } else if (*letter == '_') {
            gaps++;
        } else {
            letters_fit &= *letter == '|' || *letter == ' ';
            continue;
        }
        puzzle->cell[cells++ % PUZZLE_CELLS] = marble;
    }
    if (!letters_fit || gaps != 1 || reds > CINDY_MAX_SIDE || greens > CINDY_MAX_SIDE) {
        arguments_refuse(TEXT("position"), position);
        text_print_with(!letters_fit ? TEXT("only R, G, _ and |")
                        : gaps != 1  ? TEXT("one gap (_), not %")
                                     : TEXT("at most 31 of each colour"),
                        gaps);
        return false;
    }
    puzzle->size = cells;
    while (*line_take_word() != '\0') {
    }
    return true;
}

bool arguments_read_puzzle(struct puzzle *puzzle, enum puzzle_kind kind, bool position_will_do)
{
    position_will_do &= kind != PUZZLE_QUEENS;
    char first = *line_rest();
    if (position_will_do && ((first >= 'a' && first <= 'z') || first == '_' || first == '|')) {
        puzzle->kind = kind;
        if (!(kind == PUZZLE_HANOI ? read_hanoi_position(puzzle) : read_cindy_position(puzzle))) {
            return false;
        }
        puzzle_resume(puzzle);
        return true;
    }
    const char *word = line_take_word(), *end = word;
    uint16_t size = number_parse_small(&end);
    uint8_t largest = notation_largest(kind);
    if (*end != '\0' || size == 0 || size > largest) {
        arguments_refuse(TEXT("size"), word);
        text_print_with(TEXT("1-%"), largest);
        if (position_will_do) {
            text_print(TEXT(" or a position"));
        }
        return false;
    }
    puzzle_start(puzzle, kind, (uint8_t)size);
    return true;
}
