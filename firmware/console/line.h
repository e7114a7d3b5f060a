/* Gathers serial input into lines, and splits a line into words. */
#pragma once
#include "hal/compiler.h"
#include <stdbool.h>
#include <stdint.h>

enum { LINE_MAX_BYTES = 160 };

enum PACKED line_state {
    LINE_NONE, /* No whole line yet. Empty lines and remarks are passed over. */
    LINE_READY,
    LINE_NOT_TEXT,
    LINE_TOO_LONG,
    LINE_DAMAGED,
    LINE_CANCELLED, /* By Ctrl-C, along with any line that was waiting. */
};

/* Reads what has arrived, up to the end of a line. That line then stands, and further input waits
 * in the serial queue, until line_finish(). */
enum line_state line_poll(void);
void line_finish(void);

/* Whether any byte has been read since the last call. */
bool line_take_activity(void);

/* Of a ready line, in lower case: what is left of it, with one space between words and none at the
 * ends; and its next word, which is empty when there is none. Both last until line_finish(). */
const char *line_rest(void);
const char *line_take_word(void);
