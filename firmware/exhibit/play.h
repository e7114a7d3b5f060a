/* Play mode: a visitor's game, with hints, the win, and the next size up. */
#pragma once
#include "hal/buttons.h"
#include <stdbool.h>

/* Offers game.puzzle as it stands. */
void play_offer(void);

/* Starts the present act for a visitor who has just pressed a button. A size of 0 is the first size
 * in the settings. */
void play_begin(uint8_t size);

/* A game is counted once, when a visitor first touches it. */
void play_count_as_begun(void);

/* Any button but Next. */
void play_press(enum button button);

/* Returns true when the machine has made a move for a visitor who holds Hint. */
bool play_poll(void);

/* Call once a second, with the seconds since the last press and until the game is given up. */
void play_count_second(uint16_t idle_seconds, uint16_t seconds_left);
