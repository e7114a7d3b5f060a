/* The serial console (docs/console.md): lines in, answers out, narration until someone types. */
#pragma once
#include <stdbool.h>

/* Prints the banner. */
void console_start(void);

/* Does a few milliseconds of work at most, and returns true if it could go on at once. With `hurry`
 * it takes new commands, so that no input is lost, but leaves a long answer for later. */
bool console_poll(bool hurry);
