#include "tests/host/expected.h"

#include "tests/host/rig.h"
#include <limits.h>

struct page {
    FILE *file;
    char *text;
    size_t length;
    unsigned lines_left;
    unsigned long tally;
    bool of_queens;
};

static void begin(struct page *page, unsigned most_lines)
{
    *page = (struct page){.lines_left = most_lines};
    page->file = open_memstream(&page->text, &page->length);
}

/* Returns whether there is room for more. */
PRINTS(2) static bool add_line(struct page *page, const char *pattern, ...)
{
    if (page->lines_left != 0) {
        va_list arguments;
        va_start(arguments, pattern);
        vfprintf(page->file, pattern, arguments);
        va_end(arguments);
        fputc('\n', page->file);
        page->lines_left--;
    }
    return page->lines_left != 0;
}

static const char *finish(struct page *page)
{
    add_line(page, "ok");
    fclose(page->file);
    return keep(page->text);
}

const char *hanoi_start(unsigned disks)
{
    return repeat("A", disks);
}

const char *cindy_start(unsigned side)
{
    return format("%s_%s", repeat("R", side), repeat("G", side));
}

enum { SPELLING_BYTES = 2 * POSITION_BYTES + 4 };

static char *spell_board(char text[SPELLING_BYTES], const char *position)
{
    char *end = stpcpy(text, "|");
    for (; *position != '\0'; position++) {
        end = stpcpy(end, *position == '_' ? " _ |" : *position == 'R' ? "R|" : "G|");
    }
    return text;
}

static char *spell_queens(char text[SPELLING_BYTES], const char *position)
{
    *text = '\0';
    for (char *end = text; *position != '\0'; position++) {
        end += sprintf(end, end == text ? "%d" : " %d", *position - 'a' + 1);
    }
    return text;
}

const char *long_spelling(const char *position)
{
    return keep(spell_board(malloc(SPELLING_BYTES), position));
}

#define OBSERVER(name)                                                                             \
    static bool name(void *page, enum search_event event,                                          \
                     __attribute__((unused)) struct move move,                                     \
                     __attribute__((unused)) const char *position)

OBSERVER(write_hanoi_move)
{
    return event == SEARCH_TRY &&
           add_line(page, "move the disk from peg %c to peg %c", 'A' + move.from, 'A' + move.to);
}

const char *expected_solve_hanoi(const char *position, unsigned most_lines)
{
    struct page page;
    begin(&page, most_lines);
    reference_hanoi_solve(position, write_hanoi_move, &page);
    return finish(&page);
}

static void towers(struct page *page, int indent, unsigned count, char source, char destination,
                   char spare)
{
    if (!add_line(page, "%*stowers(%u, %c, %c, %c)", indent, "", count, source, destination,
                  spare)) {
        return;
    }
    if (count == 1) {
        add_line(page, "%*smove the disk from peg %c to peg %c", indent + 2, "", source,
                 destination);
        return;
    }
    towers(page, indent + 2, count - 1, source, spare, destination);
    towers(page, indent + 2, 1, source, destination, spare);
    towers(page, indent + 2, count - 1, spare, destination, source);
}

const char *expected_trace_hanoi(unsigned disks, unsigned most_lines)
{
    struct page page;
    begin(&page, most_lines);
    towers(&page, 0, disks, 'A', 'B', 'C');
    return finish(&page);
}

OBSERVER(write_step)
{
    struct page *trace = page;
    if (event >= SEARCH_SOLVED) {
        add_line(trace, event == SEARCH_SOLVED ? "solved after %lu tries" : "no solution",
                 trace->tally);
        return false;
    }
    trace->tally += event == SEARCH_TRY;
    char text[SPELLING_BYTES];
    return add_line(trace, "%s%s%s", event == SEARCH_TRY ? "try" : "back", *position ? " " : "",
                    trace->of_queens ? spell_queens(text, position) : spell_board(text, position));
}

const char *expected_trace_cindy(const char *position, unsigned most_lines)
{
    struct page page;
    begin(&page, most_lines);
    reference_cindy_search(position, write_step, &page);
    return finish(&page);
}

const char *expected_trace_queens(unsigned rows, unsigned most_lines)
{
    struct page page;
    begin(&page, most_lines);
    page.of_queens = true;
    reference_queens_search(rows, "", write_step, &page);
    return finish(&page);
}

const char *expected_solve_cindy(const char *position)
{
    if (reference_cindy_moves(position) < 0) {
        return "no solution\nok\n";
    }
    struct page page;
    begin(&page, UINT_MAX);
    char board[POSITION_BYTES], next[POSITION_BYTES], text[SPELLING_BYTES];
    strcpy(board, position);
    while (add_line(&page, "%s", spell_board(text, board)) && !reference_cindy_solved(board)) {
        bool green_wins =
            reference_cindy_move(strcpy(next, board), 'G') >= 0 && reference_cindy_moves(next) >= 0;
        reference_cindy_move(board, green_wins ? 'G' : 'R');
    }
    return finish(&page);
}

OBSERVER(write_first_solution)
{
    if (event >= SEARCH_SOLVED) {
        char text[SPELLING_BYTES];
        add_line(page, "%s", event == SEARCH_SOLVED ? spell_queens(text, position) : "no solution");
    }
    return event < SEARCH_SOLVED;
}

const char *expected_solve_queens(unsigned rows)
{
    struct page page;
    begin(&page, UINT_MAX);
    reference_queens_search(rows, "", write_first_solution, &page);
    return finish(&page);
}

OBSERVER(count_solution)
{
    ((struct page *)page)->tally += event == SEARCH_SOLVED;
    return true;
}

const char *expected_count_cindy(const char *position)
{
    struct page page = {0};
    reference_cindy_search(position, count_solution, &page);
    return format("%lu\nok\n", page.tally);
}

void random_hanoi(uint64_t *seed, unsigned disks, char position[POSITION_BYTES])
{
    for (unsigned disk = 0; disk < disks; disk++) {
        position[disk] = 'A' + random_below(seed, 3);
    }
    position[disks] = '\0';
}

void random_cindy(uint64_t *seed, unsigned reds, unsigned greens, char position[POSITION_BYTES])
{
    unsigned cells = reds + greens + 1;
    for (unsigned cell = 0; cell < cells; cell++) {
        unsigned other = random_below(seed, cell + 1);
        position[cell] = other == cell ? '\0' : position[other];
        position[other] = cell < reds ? 'R' : cell == reds ? '_' : 'G';
    }
    position[cells] = '\0';
}

bool is_hanoi_move(const char *before, const char *after)
{
    for (unsigned pegs = 0; pegs < 9; pegs++) {
        char moved[POSITION_BYTES];
        if (reference_hanoi_move(strcpy(moved, before), pegs / 3, pegs % 3) &&
            strcmp(moved, after) == 0) {
            return true;
        }
    }
    return false;
}

bool is_cindy_move(const char *before, const char *after)
{
    for (const char *colour = "RG"; *colour != '\0'; colour++) {
        char moved[POSITION_BYTES];
        if (reference_cindy_move(strcpy(moved, before), *colour) >= 0 &&
            strcmp(moved, after) == 0) {
            return true;
        }
    }
    return false;
}
