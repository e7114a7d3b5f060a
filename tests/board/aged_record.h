/* Stands in for the years that no simulation can wait. */
#pragma once
#include <stdint.h>

/* In each record of an EEPROM, sets every counter and the temple `short_by` below its top. */
void age_records(uint8_t *eeprom, uint8_t short_by);
