/* Writes text to the serial port, or for a while to a caption. */
#pragma once
#include "hal/compiler.h"
#include <stdint.h>

/* A '\n' goes out as CR LF. */
void text_put(char letter);

/* Writes a pattern. Each '%' stands for the next argument in decimal, each '@' for the next
 * argument as a letter from A, and '$' for the number last given to text_hold(). '&' is '$' with
 * commas between the thousands. */
void text_format(const FLASH char *pattern, uint16_t first, uint16_t second);

/* The same, for a pattern with one argument or none. */
void text_print_with(const FLASH char *pattern, uint16_t value);
void text_print(const FLASH char *pattern);

void text_number(uint16_t value);

/* Copies a number of up to 8 bytes for the next '$' or '&', which must come before any '%'. Returns
 * the copy, widened to 8 bytes, which the caller may work on. */
uint8_t *text_hold(const uint8_t *number, uint8_t bytes);

enum { TEXT_CAPTURE_LETTERS = 21 };

struct text_capture {
    uint8_t length;
    char letters[TEXT_CAPTURE_LETTERS];
};

/* Between these calls text goes to the buffer, and what does not fit is dropped. */
void text_begin_capture(struct text_capture *buffer);
void text_end_capture(void);
