#include "firmware/text/number.h"

#include <stddef.h>
#include <string.h>

void number_increment(uint8_t *number, uint8_t bytes)
{
    for (uint8_t i = 0; i < bytes; i++) {
        if (number[i] != UINT8_MAX) {
            number[i]++;
            memset(number, 0, i);
            return;
        }
    }
}

uint16_t number_divide(uint8_t *number, uint8_t bytes, uint16_t divisor)
{
    uint16_t remainder = 0;
    for (number += bytes; bytes != 0; bytes--) {
        /* Long division: the dividend's bits leave at the top as the quotient's enter below. */
        uint8_t byte = *--number;
        for (uint8_t bit = 8; bit != 0; bit--) {
            remainder <<= 1;
            if (byte & 0x80) {
                remainder |= 1;
            }
            byte <<= 1;
            if (remainder >= divisor) {
                remainder -= divisor;
                byte |= 1;
            }
        }
        *number = byte;
    }
    return remainder;
}

uint8_t number_width(const uint8_t *number, uint8_t bytes)
{
    for (number += bytes; bytes != 0 && *--number == 0; bytes--) {
    }
    return bytes;
}

const char *number_parse(const char *text, uint8_t number[NUMBER_MAX_BYTES])
{
    const char *end = NULL;
    memset(number, 0, NUMBER_MAX_BYTES);
    for (uint8_t carry; (carry = (uint8_t)(*text++ - '0')) <= 9; end = text) {
        for (uint8_t i = 0; i < NUMBER_MAX_BYTES; i++) {
            uint16_t product = number[i] * 10 + carry;
            number[i] = (uint8_t)product;
            carry = product >> 8;
        }
        if (carry != 0) {
            return NULL;
        }
    }
    return end;
}

uint16_t number_parse_small(const char **text)
{
    uint8_t number[NUMBER_MAX_BYTES];
    const char *end = number_parse(*text, number);
    if (end == NULL || number_width(number, sizeof number) > sizeof(uint16_t)) {
        return 0;
    }
    *text = end;
    return (uint16_t)(number[1] << 8 | number[0]);
}
