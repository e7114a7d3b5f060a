/* Reads positions from pictures as a visitor does: it studies the opening position, to learn how
 * the pieces look and where they can stand, and knows nothing of the firmware's layout.
 *
 * Positions are written as in tests/reference/reference.h. A disk in the air above a peg is that
 * peg's letter in lower case, a place under the sign of a take-back is `<`, and a piece
 * that cannot be made out is `?`. */
#pragma once
#include "tests/board/picture.h"
#include "tests/reference/reference.h"

enum { READER_MAX_SIZE = 8 };

struct reader {
    enum display display;
    enum puzzle_kind kind;
    int size; /* Disks, marbles a side, or rows. */

    /* Hanoi, largest disk first: its hue or on the OLED its width, and its level on peg A. */
    int disk_looks[READER_MAX_SIZE], levels[READER_MAX_SIZE];

    /* Cindy: around all the marbles. Queens: around each row's squares. */
    struct box rows[READER_MAX_SIZE];
};

extern const char *const puzzle_names[];

/* Puts the puzzle on show, and studies it before its demo begins. */
struct reader reader_study(enum display display, enum puzzle_kind kind, int size);

/* The position on show now. The text lasts until the next call. */
const char *reader_read(const struct reader *reader);

/* Runs until the position is read for 20 ms on end, and fails if that does not begin in time. */
void expect_position(const struct reader *reader, const char *position, uint64_t within_us);

/* Runs for up to a second, until LEDs show a hue, and gives the peg, place or column where they do;
 * or -1. A second is long enough for a mark that blinks. */
int reader_await_hue(const struct reader *reader, int hue);
