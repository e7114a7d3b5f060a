/* The answers to `status`, `get` and `help`, a line at a time. */
#pragma once
#include "firmware/console/command.h"
#include <stdbool.h>
#include <stdint.h>

/* Writes line number `line`, from 0, and returns whether another follows. */
bool listing_put(enum command command, uint8_t line);
