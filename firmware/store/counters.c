#include "firmware/store/counters.h"

#include "firmware/text/number.h"
#include "firmware/text/text.h"
#include "firmware/text/words.h"

enum { HOURS_LINE = COUNTER_COUNT, SECONDS_PER_HOUR = 3600 };

void counters_put(uint8_t line)
{
    words_put(TEXT("hanoi-begun|hanoi-won|cindy-begun|cindy-won|queens-begun|queens-won|"
                   "presses-a|presses-b|presses-c|presses-hint|presses-next|"
                   "restarts|bus-errors|lost-bytes|hours|temple"),
              line);
    if (line < COUNTER_COUNT) {
        text_hold(record.counters.events[line], sizeof record.counters.events[0]);
    } else if (line == HOURS_LINE) {
        number_divide(text_hold(record.counters.seconds_run, sizeof record.counters.seconds_run),
                      NUMBER_MAX_BYTES, SECONDS_PER_HOUR);
    } else {
        text_hold(record.temple_moves, sizeof record.temple_moves);
    }
    text_print(TEXT(" $"));
}
