/* Takes a command's arguments from the line. A function that refuses one has written the `error:`
 * line but for its line end, so the caller may add to it. */
#pragma once
#include "firmware/puzzles/puzzle.h"
#include "firmware/text/words.h"

/* Writes "error: bad WHAT 'WORD'; expected ", or "error: missing WHAT; expected " for no word. */
void arguments_refuse(const FLASH char *what, const char *word);

/* The place of the next word in `list`, or WORD_NONE if refused. */
uint8_t arguments_choose(const FLASH char *what, const FLASH char *list);

/* Sets up `puzzle` from a size, or where `position_will_do` from a position. */
bool arguments_read_puzzle(struct puzzle *puzzle, enum puzzle_kind kind, bool position_will_do);

/* Refuses any further word. */
bool arguments_end(void);
