/* The EEPROM as docs/eeprom.md describes it, written without the firmware's own definitions. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { SLOT_BYTES = 85, SLOT_COUNT = 12, EVENT_COUNTERS = 14, RATED_WRITES = 100000 };

/* Offsets in a slot. */
enum {
    AT_FORMAT = 0,
    AT_SEQUENCE = 1,
    AT_SETTINGS = 4,
    AT_BRIGHTNESS = 12,
    AT_SPARE = 28,
    AT_EVENTS = 32,
    AT_SECONDS_RUN = 74,
    AT_TEMPLE = 78,
    AT_CHECKSUM = 83,
};

uint64_t stored_number(const uint8_t *bytes, unsigned count);
uint16_t stored_crc(const uint8_t *bytes, unsigned count);

/* In the fake board's EEPROM: the whole record with the highest sequence number, or NULL. */
uint8_t *stored_newest(void);

/* Changes a number in the newest record and mends its checksum. */
void stored_patch(unsigned offset, unsigned count, uint64_t number);

/* Has the firmware save a record, and waits until it has. */
void stored_save(void);

/* The most writes that any cell has had. */
uint32_t stored_worst_wear(void);
