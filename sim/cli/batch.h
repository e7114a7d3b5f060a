/* Running without a terminal: at full speed, and to an end. */
#pragma once
#include "sim/cli/session.h"

/* Types the lines of the file descriptor `input` into the console, and returns when all have been
 * answered. If there are none, or `input` is -1, it prints one demo of each puzzle. With a time
 * limit it runs until that, either way. */
void batch_run(struct session *session, int input);
