/* The processor itself: start-up, sleep, the watchdog and the stack. */
#pragma once
#include <stdint.h>

/* Starts every service of the HAL and the watchdog. Assumes no reset values in the registers. */
void system_start(void);

/* The program restarts, with its KEPT_OVER_RESET data, if this is not called for about a second. */
void system_feed_watchdog(void);

/* Sleeps until a byte arrives or an I2C transfer ends, or the buttons are next sampled, in 2 ms at
 * most. Returns at once if either has happened since the last call. */
void system_sleep(void);

/* The most bytes of stack in use at once since start-up. */
uint16_t system_stack_peak(void);
