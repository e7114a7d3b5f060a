#include "tests/board/aged_record.h"

#include "firmware/store/record.h"
#include "hal/eeprom.h"
#include <stddef.h>
#include <string.h>

/* CRC-16/MCRF4XX, a bit at a time. */
static uint16_t crc_of(const uint8_t *bytes, size_t count)
{
    uint16_t crc = 0xffff;
    for (size_t i = 0; i < count; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0x8408 : 0);
    }
    return crc;
}

static void age(uint8_t *number, size_t bytes, uint8_t short_by)
{
    memset(number, 0xff, bytes);
    number[0] -= short_by;
}

void age_records(uint8_t *eeprom, uint8_t short_by)
{
    for (size_t at = 0; at + sizeof(struct record) <= EEPROM_BYTES; at += sizeof(struct record)) {
        struct record *slot = (struct record *)(eeprom + at);
        if (slot->format != RECORD_FORMAT)
            continue;
        for (int i = 0; i < COUNTER_COUNT; i++)
            age(slot->counters.events[i], sizeof slot->counters.events[i], short_by);
        age(slot->counters.seconds_run, sizeof slot->counters.seconds_run, short_by);
        age(slot->temple_moves, sizeof slot->temple_moves, short_by);
        slot->checksum = crc_of(eeprom + at, offsetof(struct record, checksum));
    }
}
