/* The values that options and scripts take. Letter case never matters. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DURATION_FORM   "a time such as 250ms, 1.5s or 2min"

/* The place of `word` in a list such as "off|on", or -1. */
int parse_choice(const char *word, const char *choices);

/* Decimal, or hex after 0x. */
bool parse_number(const char *word, uint32_t least, uint32_t most, uint32_t *number);

/* A number and its unit: us, ms, s, min or h. */
bool parse_duration(const char *word, uint64_t *us);
