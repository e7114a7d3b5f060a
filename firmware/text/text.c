#include "firmware/text/text.h"

#include "firmware/text/number.h"
#include "hal/serial.h"
#include <string.h>

enum { MAX_DIGITS = 20 };

static struct text_capture *capture;
static uint8_t held[NUMBER_MAX_BYTES];

void text_put(char letter)
{
    if (capture == NULL) {
        if (letter == '\n') {
            serial_write('\r');
        }
        serial_write((uint8_t)letter);
    } else if (capture->length < sizeof capture->letters) {
        capture->letters[capture->length++] = letter;
    }
}

uint8_t *text_hold(const uint8_t *number, uint8_t bytes)
{
    memset(held, 0, sizeof held);
    return memcpy(held, number, bytes);
}

static NOINLINE void put_held(uint8_t bytes, bool with_commas)
{
    char digits[MAX_DIGITS];
    uint8_t count = 0;
    do {
        digits[count++] = (char)('0' + number_divide(held, bytes, 10));
        bytes = number_width(held, bytes);
    } while (bytes != 0);
    do {
        text_put(digits[--count]);
        if (with_commas && count != 0 && count % 3 == 0) {
            text_put(',');
        }
    } while (count != 0);
}

void text_number(uint16_t value)
{
    held[0] = (uint8_t)value;
    held[1] = value >> 8;
    put_held(sizeof value, false);
}

void text_format(const FLASH char *pattern, uint16_t first, uint16_t second)
{
    for (char letter; (letter = *pattern++) != '\0';) {
        if (letter == '%') {
            text_number(first);
            first = second;
        } else if (letter == '@') {
            text_put((char)('A' + first));
            first = second;
        } else if (letter == '$' || letter == '&') {
            put_held(sizeof held, letter == '&');
        } else {
            text_put(letter);
        }
    }
}

NOINLINE void text_print_with(const FLASH char *pattern, uint16_t value)
{
    text_format(pattern, value, 0);
}

NOINLINE void text_print(const FLASH char *pattern)
{
    text_print_with(pattern, 0);
}

void text_begin_capture(struct text_capture *buffer)
{
    capture = buffer;
    buffer->length = 0;
}

void text_end_capture(void)
{
    capture = NULL;
}
