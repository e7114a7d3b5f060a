#include "hal/clock.h"

#include "hal/host/fake.h"

/* Stands in for the work between two readings, so that a loop which watches the clock ends. */
enum { READING_US = 10 };

uint16_t clock_ms(void)
{
    fake.now_us += READING_US;
    return (uint16_t)(fake.now_us / 1000);
}
