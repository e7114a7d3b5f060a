#include "sim/cli/values.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int parse_choice(const char *word, const char *choices)
{
    for (int place = 0;; place++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(word) && strncasecmp(word, choices, length) == 0)
            return place;
        if (choices[length] == '\0')
            return -1;
        choices += length + 1;
    }
}

bool parse_number(const char *word, uint32_t least, uint32_t most, uint32_t *number)
{
    char *end;
    unsigned long long value = strtoull(word, &end, strncasecmp(word, "0x", 2) == 0 ? 16 : 10);
    *number = (uint32_t)value;
    return isdigit((unsigned char)word[0]) && *end == '\0' && value >= least && value <= most;
}

bool parse_duration(const char *word, uint64_t *us)
{
    static const double us_per_unit[] = {1, 1e3, 1e6, 60e6, 3600e6};
    const double century_us = 100 * 365 * 24 * 3600e6;
    char *end;
    double count = strtod(word, &end);
    int unit = parse_choice(end + strspn(end, " \t"), "us|ms|s|min|h");
    if (end == word || (size_t)(end - word) != strspn(word, "0123456789.") || unit < 0 ||
        count * us_per_unit[unit] > century_us)
        return false;
    *us = (uint64_t)(count * us_per_unit[unit] + 0.5);
    return true;
}
