/* The exhibit as a state machine. It finishes with each press, second and command before the next.
 */
#pragma once
#include "firmware/puzzles/puzzle.h"

enum PACKED mode { MODE_ATTRACT, MODE_PLAY, MODE_STAFF, MODE_ASLEEP };

/* Begins attract mode. The store must have been started. */
void exhibit_start(void);

void exhibit_poll(void);

enum mode exhibit_mode(void);

/* The console's commands. Each counts as a visitor. `puzzle` is copied; NULL shows the temple. */
void exhibit_show(const struct puzzle *puzzle);
void exhibit_play(const struct puzzle *puzzle);
void exhibit_test(void);

/* For any other command that bears on the displays. With `restage`, the demos start again, as they
 * must when the settings of their sizes have changed. */
void exhibit_wake(bool restage);
