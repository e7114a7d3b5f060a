#include "firmware/games/notation.h"

#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/text/text.h"

const FLASH char notation_act_names[] = "hanoi|cindy|queens|temple";

static const FLASH char marble_letters[] = {
    [CINDY_RED] = 'R', [CINDY_GREEN] = 'G', [CINDY_GAP] = '_'};

uint8_t notation_largest(enum puzzle_kind kind)
{
    static const FLASH uint8_t largest[] = {HANOI_MAX_DISKS, CINDY_MAX_SIDE, QUEENS_MAX_ROWS};
    return largest[kind];
}

void notation_put_position(const struct puzzle *puzzle, uint8_t rows)
{
    for (uint8_t i = 0; i < puzzle->size; i++) {
        if (puzzle->kind == PUZZLE_HANOI) {
            text_put((char)('A' + puzzle->cell[(uint8_t)(puzzle->size - 1 - i)]));
        } else if (puzzle->kind == PUZZLE_CINDY) {
            text_put(marble_letters[puzzle->cell[i]]);
        } else if (i < rows) {
            if (i != 0) {
                text_put(' ');
            }
            text_number(puzzle->cell[i] + 1);
        }
    }
}

void notation_put_board(const struct puzzle *cindy)
{
    text_put('|');
    for (uint8_t i = 0; i < cindy->size; i++) {
        uint8_t marble = cindy->cell[i];
        if (marble == CINDY_GAP) {
            text_print(TEXT(" _ "));
        } else {
            text_put(marble_letters[marble]);
        }
        text_put('|');
    }
}

void notation_put_call(uint8_t count, uint8_t source, uint8_t destination)
{
    text_format(TEXT("towers(%, @"), count, source);
    text_format(TEXT(", @, @)"), destination, hanoi_spare(source, destination));
}

void notation_put_step(const struct puzzle *puzzle, enum search_event event)
{
    if (puzzle->kind == PUZZLE_HANOI) {
        text_format(TEXT("move the disk from peg @ to peg @"), puzzle->last.from, puzzle->last.to);
    } else if (event == SEARCH_SOLVED) {
        text_print(TEXT("solved after $ tries"));
    } else if (event == SEARCH_EXHAUSTED) {
        text_print(TEXT("no solution"));
    } else {
        text_print(event == SEARCH_TRY ? TEXT("try") : TEXT("back"));
        if (puzzle->kind == PUZZLE_CINDY || puzzle->depth != 0) {
            text_put(' ');
        }
        if (puzzle->kind == PUZZLE_CINDY) {
            notation_put_board(puzzle);
        } else {
            notation_put_position(puzzle, (uint8_t)puzzle->depth);
        }
    }
    text_put('\n');
}
