/* What the parts of the fake board need from each other. */
#pragma once
#include "hal/host/fake.h"

/* Ends the program unless the firmware has kept to `contract`. */
void fake_require(bool kept, const char *contract);

/* Each puts its service as it is at start-up, when the time is 0. */
void buttons_restart(void);
void i2c_restart(uint64_t ran_us, bool power_was_off);
void serial_restart(void);

/* When each next wakes the processor; UINT64_MAX for never. */
uint64_t i2c_wakes_at(void);
uint64_t serial_wakes_at(void);

bool i2c_is_busy(void);
unsigned serial_waiting(void);
void buttons_release_all(void);
