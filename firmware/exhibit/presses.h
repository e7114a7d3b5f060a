/* Counts presses, and keeps a button that is stuck or chattering from holding the exhibit. */
#pragma once
#include "hal/buttons.h"
#include <stdbool.h>

/* The next press of a healthy button, or BUTTON_NONE. */
enum button presses_take(void);

/* Forgets the presses of a button that has good reason to be pressed so often. */
void presses_excuse(enum button button);

void presses_count_second(void);

/* A button is faulty once it has been down for 25 s, or since start-up, or has made 100 presses
 * with no pause and no press of another at a human pace. It is healthy again after 3 s at rest. The
 * key switch is faulty only when it chatters. */
bool presses_is_faulty(enum button button);
