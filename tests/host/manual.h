/* Reads docs/console.md, so that the tests hold the firmware to what users are told. */
#pragma once
#include <stddef.h>

const char *manual_text(void);

/* The rows of the first table under a heading such as "## Status", each ended by \n. */
const char *manual_table(const char *heading);

enum { MANUAL_WORD_BYTES = 16, MANUAL_MOST_WORDS = 8 };

struct manual_setting {
    char name[MANUAL_WORD_BYTES], factory[MANUAL_WORD_BYTES];
    char words[MANUAL_MOST_WORDS][MANUAL_WORD_BYTES];
    unsigned word_count;
    unsigned least, most; /* Both 0 if it takes no number. */
};

const struct manual_setting *manual_settings(size_t *count);
