/* The EEPROM. Nothing here waits: read and write only while eeprom_ready(). */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { EEPROM_BYTES = 1024 };

/* True at start-up, and again 3.4 ms after a write. */
bool eeprom_ready(void);
uint8_t eeprom_get(uint16_t address);
void eeprom_put(uint16_t address, uint8_t value);
