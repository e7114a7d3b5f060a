/* Attract mode: a demo of each puzzle in turn, then the temple. */
#pragma once
#include "firmware/puzzles/puzzle.h"

/* What the console needs to narrate the demos. */
struct attract_news {
    bool new_demo; /* A demo has begun. The reader clears this and the next. */
    bool new_step; /* It has taken a step. The temple's are not told. */
    enum search_event event;
};

extern struct attract_news attract_news;

/* Begins the demo `skips` acts further on. With 0 it begins the round afresh. */
void attract_begin(uint8_t skips);

/* Demonstrates game.puzzle as it stands, or the temple, and then goes on with the round. */
void attract_show(bool temple);

/* The size at which a visitor takes over the puzzle on show. */
uint8_t attract_size_to_play(void);

void attract_poll(void);
void attract_count_second(bool idle_is_over);

/* The Hint button: pauses the demo, and then steps it. Returns whether the demo is one that the
 * console asked for, which a teacher may step through for hundreds of presses. */
bool attract_pause_or_step(void);
