/* Whole numbers of any width, as little-endian bytes. On an 8-bit CPU these few loops are smaller
 * than the compiler's 64-bit arithmetic, and a counter takes only the bytes that it needs. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { NUMBER_MAX_BYTES = 8 };

/* Adds one. A number at its top stays there. */
void number_increment(uint8_t *number, uint8_t bytes);

/* Divides in place by 1 to 32,767, and returns the remainder. */
uint16_t number_divide(uint8_t *number, uint8_t bytes, uint16_t divisor);

/* How many bytes the number needs: 0 for zero. */
uint8_t number_width(const uint8_t *number, uint8_t bytes);

/* Reads the decimal digits at the start of `text` and returns what follows them, or NULL if there
 * are none or they pass 2^64 - 1. */
const char *number_parse(const char *text, uint8_t number[NUMBER_MAX_BYTES]);

/* Reads a number of 1 to 65,535 and moves *text past it. Anything else gives 0. */
uint16_t number_parse_small(const char **text);
