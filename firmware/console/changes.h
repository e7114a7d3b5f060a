/* The commands that change what is stored. Each takes its own arguments from the line, and returns
 * false if it refuses them, as those of arguments.h do. */
#pragma once
#include "firmware/console/command.h"
#include <stdbool.h>

/* `set` or `defaults`. */
bool changes_run_on_settings(enum command command);

bool changes_clear(void);
