/* Keeps `record` through resets, in RAM, and through power cuts, in a ring of EEPROM slots. */
#pragma once
#include "firmware/store/record.h"
#include <stdbool.h>

/* Takes the newest whole record, from RAM or EEPROM, or else the factory settings. */
void store_start(void);

/* Makes a change to the record safe from a reset at once, and starts to save it. */
void store_save(void);

/* A save follows the record as it changes, and ends only when it has caught up. What can change
 * without end must therefore wait while this is true. */
bool store_is_saving(void);

/* Call once a second: advances the temple and the running time, and saves when that is due. */
void store_count_second(void);

/* These add one, or 1 to 255, to a counter. */
void store_count(uint8_t counter);
void store_add(uint8_t counter, uint8_t amount);

/* Writes at most one byte of a save, and never waits. */
void store_poll(void);
