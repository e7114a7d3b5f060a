/* An I2C master at 400 kHz. Transfers run in the background, one at a time. */
#pragma once
#include "hal/compiler.h"
#include <stdint.h>

enum PACKED i2c_state {
    I2C_DONE,
    I2C_BUSY,
    I2C_REFUSED, /* Nobody acknowledged. */
    I2C_JAMMED,  /* A line was held low. The bus has been given up to nine clocks to free it. */
};

enum { I2C_READ = 1 };

/* Starts a transfer of `length` bytes, 2 to 140. The first is the address byte. If it has I2C_READ
 * set the others are read, and only the last is kept. The bytes must stay until the transfer
 * ends. */
void i2c_begin(const uint8_t *bytes, uint8_t length);

/* Spends up to 3 ms feeding the rest of a write to the bus, which then runs a tenth faster than it
 * does in the background. The transfer still ends as usual. */
void i2c_push(void);

/* How the transfer stands. It is I2C_BUSY for 10 ms at most. A failure is reported once. */
enum i2c_state i2c_poll(void);

/* Of a read that has ended well, until the next transfer begins. */
uint8_t i2c_last_read(void);
