/* Puzzles as text, for the console and the captions. The put functions write as text_put() does. */
#pragma once
#include "firmware/puzzles/puzzle.h"

/* "hanoi|cindy|queens|temple", as a word list. */
extern const FLASH char notation_act_names[];

/* The largest number of disks, marbles a side or rows. */
uint8_t notation_largest(enum puzzle_kind kind);

/* `BCA`, `R_GRG`, or `1 5 8` for the first `rows` rows of queens. */
void notation_put_position(const struct puzzle *puzzle, uint8_t rows);

/* `|R| _ |G|R|G|` */
void notation_put_board(const struct puzzle *cindy);

/* `towers(3, A, B, C)` */
void notation_put_call(uint8_t count, uint8_t source, uint8_t destination);

/* The line for a step just taken: a Hanoi move as `solve` prints it, a try or a take-back as
 * `trace` does, or how a search ended, with the tries from text_hold(). */
void notation_put_step(const struct puzzle *puzzle, enum search_event event);
