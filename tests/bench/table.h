/* The benchmark's one table, printed a row at a time. */
#pragma once
#include <stdbool.h>

/* A figure that is left at 0 does not exist, and prints as a dash. That does not hold for `ours`.
 */
struct table_row {
    const char *what; /* With its unit. */
    double ours, peer, target;
    double limit; /* The best that the hardware allows. */
    int decimals;
    bool more_is_better;
};

void table_section(const char *title);

/* The ratio says how many times better ours is than the peer. */
void table_row(struct table_row row);

/* Prints how many targets were met. */
void table_end(void);
