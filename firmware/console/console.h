/* The serial console (docs/console.md): lines in, answers out, narration until someone types. */
#pragma once
#include <stdbool.h>

/* Prints the banner. */
void console_start(void);

/* Does a few milliseconds of work at most. Returns true if it could go on at once. */
bool console_poll(void);
