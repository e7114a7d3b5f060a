/* The counters as people read them, on the console and on the staff screen. */
#pragma once
#include "firmware/store/record.h"

/* Those of enum counter, then the hours run and the temple's moves. */
enum { COUNTER_LINES = COUNTER_COUNT + 2 };

/* Writes `NAME VALUE`. */
void counters_put(uint8_t line);
