/* A plain second reading of docs/console.md: what a line of input should get. */
#pragma once
#include <stddef.h>

enum verdict {
    VERDICT_SILENCE,
    VERDICT_REFUSED,
    VERDICT_ACCEPTED,
    VERDICT_IF_IT_FITS, /* Accepted unless it is too big for the displays. */
};

/* The bytes hold no line end and no Ctrl-C, and are fewer than 255. */
enum verdict judge_line(const char *bytes, size_t count);
