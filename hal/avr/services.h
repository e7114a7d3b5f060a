/* What the AVR services need from each other, and the firmware does not. */
#pragma once
#include "hal/avr/board.h"

/* system_start() calls each once, with interrupts off. */
void clock_start(void);
void buttons_start(void);
void serial_start(void);
void leds_start(void);
void i2c_start(void);
void piezo_start(void);

/* An interrupt sets this bit to end system_sleep(). Setting a bit of GPIOR0 takes one instruction
 * and no register. */
#define WAKE_REGISTER GPIOR0
enum { WAKE_BIT = 1 };
