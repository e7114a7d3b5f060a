/* The number of moves left is the whole plan. A disk that is not where the larger ones need it
 * costs one move, and 2^disk - 1 more to bring the smaller ones back on top: its own bit of that
 * number. So the lowest set bit names the disk that moves next. */
#include "firmware/puzzles/hanoi.h"

bool hanoi_step(struct puzzle *puzzle)
{
    uint8_t bits = puzzle->hanoi.left[0];
    uint8_t from = puzzle->cell[0];

    if (bits & 1) { /* Every other move is the smallest disk's. */
        puzzle->hanoi.left[0] = bits - 1;
        puzzle->cell[0] = puzzle->hanoi.smallest_to;
        puzzle->last = (struct move){0, from, puzzle->cell[0]};
        return true;
    }

    uint8_t *byte = puzzle->hanoi.left;
    uint8_t disk = 0;
    while (!bits) {
        *byte++ = 0xff; /* Borrow from the next byte. */
        disk += 8;
        if (disk == HANOI_MAX_DISKS) {
            hanoi_next(puzzle); /* No moves were left, so mend the count. */
            return false;
        }
        bits = *byte;
    }
    *byte = bits - 1;
    if (!(bits & 0x0f)) {
        bits >>= 4;
        disk += 4;
    }
    for (; !(bits & 1); bits >>= 1) {
        disk++;
    }

    /* All smaller disks wait on one peg, so this one has a single place to go. */
    from = puzzle->cell[disk];
    uint8_t to = hanoi_spare(from, puzzle->cell[0]);
    puzzle->cell[disk] = to;
    puzzle->last = (struct move){disk, from, to};
    /* They now follow it. A tower of odd height begins with a move to its destination. */
    puzzle->hanoi.smallest_to = disk & 1 ? to : from;
    return true;
}

struct move hanoi_next(struct puzzle *puzzle)
{
    struct move next = {PUZZLE_NONE, HANOI_GOAL, HANOI_GOAL};
    uint8_t target = HANOI_GOAL;
    uint8_t bits = 0;

    for (uint8_t disk = HANOI_MAX_DISKS; disk--;) {
        bits <<= 1;
        if (disk < puzzle->size && puzzle->cell[disk] != target) {
            bits |= 1;
            next = (struct move){disk, puzzle->cell[disk], target};
            target = hanoi_spare(next.from, target);
        }
        puzzle->hanoi.left[disk / 8] = bits;
    }
    puzzle->hanoi.smallest_to = next.to;
    return next;
}

bool hanoi_seek(struct puzzle *puzzle, const uint8_t moves[HANOI_COUNT_BYTES])
{
    uint8_t from = HANOI_A, to = HANOI_GOAL;
    uint8_t bits = 0;

    /* A disk moves halfway through its tower's journey, so its bit tells which half this is. */
    for (uint8_t disk = HANOI_MAX_DISKS; disk--; bits <<= 1) {
        if (disk % 8 == 7) {
            bits = moves[disk / 8];
        }
        bool moved = bits & 0x80;
        if (disk >= puzzle->size) {
            if (moved) {
                return false;
            }
        } else if (moved) {
            puzzle->cell[disk] = to;
            from = hanoi_spare(from, to);
        } else {
            puzzle->cell[disk] = from;
            to = hanoi_spare(from, to);
        }
    }
    hanoi_next(puzzle);
    return true;
}

uint8_t hanoi_top(const struct puzzle *puzzle, uint8_t peg)
{
    for (uint8_t disk = 0; disk < puzzle->size; disk++) {
        if (puzzle->cell[disk] == peg) {
            return disk;
        }
    }
    return PUZZLE_NONE;
}

bool hanoi_move(struct puzzle *puzzle, uint8_t from, uint8_t to)
{
    /* PUZZLE_NONE is larger than any disk, so this one test covers all three refusals. */
    uint8_t disk = hanoi_top(puzzle, from);
    if (disk >= hanoi_top(puzzle, to)) {
        return false;
    }
    puzzle->cell[disk] = to;
    puzzle->last = (struct move){disk, from, to};
    hanoi_next(puzzle);
    return true;
}
