/* A save goes to the slot after the newest, from its last byte to its first. Until the sequence
 * number at the front changes, the slot still counts as the oldest, or as blank, whatever a power
 * cut leaves in it; by then the rest is whole, and the checksum catches a torn number. */
#include "firmware/store/store.h"

#include "firmware/store/settings.h"
#include "firmware/text/number.h"
#include "hal/eeprom.h"
#include <stddef.h>
#include <string.h>

enum {
    SLOTS = EEPROM_BYTES / sizeof(struct record),
    /* Under the 5 minutes that a power cut may lose; 92,300 writes to a slot in ten years. */
    SAVE_SECONDS = 285,
};

KEPT_OVER_RESET struct record record;

/* Kept too, so that a save goes on after a reset and frequent resets cannot put one off. */
static KEPT_OVER_RESET struct {
    uint16_t seconds_since;
    uint8_t tries_left; /* 0 while no save is under way. */
} save;

/* Holds a value that noise will not, while the record is right but its checksum is not yet. */
static KEPT_OVER_RESET volatile uint32_t sealing;
#define SEALING 0x5ea1b3a7

/* The last write, until it has been read back. */
static struct {
    bool unchecked;
    uint8_t value;
    uint16_t address;
} written;

/* CRC-16/MCRF4XX, a byte at a time. */
static uint16_t checksum_of(const struct record *candidate)
{
    const uint8_t *byte = (const uint8_t *)candidate;
    uint16_t crc = 0xffff;
    for (uint8_t left = offsetof(struct record, checksum); left != 0; left--) {
        uint8_t mix = *byte++ ^ (uint8_t)crc;
        mix ^= (uint8_t)(mix << 4);
        uint8_t high = mix ^ (mix >> 5);
        uint8_t low = (crc >> 8) ^ (mix >> 4) ^ (uint8_t)(mix << 3);
        crc = (uint16_t)(high << 8 | low);
    }
    return crc;
}

/* Makes the record safe from a reset. The next save makes it safe from a power cut. */
static void seal(void)
{
    sealing = SEALING;
    record.checksum = checksum_of(&record);
    sealing = 0;
}

static bool is_whole(const struct record *candidate)
{
    return candidate->format == RECORD_FORMAT && candidate->checksum == checksum_of(candidate);
}

static bool is_newer(const struct record *candidate)
{
    uint8_t i = sizeof record.sequence - 1;
    while (i != 0 && candidate->sequence[i] == record.sequence[i]) {
        i--;
    }
    return candidate->sequence[i] > record.sequence[i];
}

static void read_slot(uint8_t *bytes, uint16_t address)
{
    for (uint8_t left = sizeof record; left != 0; left--) {
        *bytes++ = eeprom_get(address++);
    }
}

/* Not inlined, so that the slot is on the stack no longer than it must be. */
static NOINLINE void take_newest_slot(void)
{
    for (uint16_t address = 0; address < SLOTS * sizeof record; address += sizeof record) {
        struct record slot;
        read_slot((uint8_t *)&slot, address);
        if (is_whole(&slot) && is_newer(&slot)) {
            record = slot;
        }
    }
}

void store_start(void)
{
    if (sealing == SEALING || is_whole(&record)) {
        store_count(COUNTER_RESTARTS);
    } else {
        memset(&record, 0, sizeof record);
        memset(&save, 0, sizeof save);
        record.format = RECORD_FORMAT;
        settings_erase();
    }
    take_newest_slot();
    settings_mend();
    seal();
}

static NOINLINE void increment(uint8_t *number, uint8_t bytes)
{
    sealing = SEALING;
    number_increment(number, bytes);
}

bool store_is_saving(void)
{
    return save.tries_left != 0;
}

static void take_next_slot(void)
{
    increment(record.sequence, sizeof record.sequence);
    seal();
}

void store_save(void)
{
    if (save.tries_left == 0) {
        save.tries_left = SLOTS - 1;
        save.seconds_since = 0;
        take_next_slot();
    } else {
        seal();
    }
}

void store_count_second(void)
{
    increment(record.temple_moves, sizeof record.temple_moves);
    increment(record.counters.seconds_run, sizeof record.counters.seconds_run);
    seal();
    if (++save.seconds_since >= SAVE_SECONDS) {
        store_save();
    }
}

void store_add(uint8_t counter, uint8_t amount)
{
    do {
        increment(record.counters.events[counter], sizeof record.counters.events[0]);
    } while (--amount != 0);
    seal();
}

void store_count(uint8_t counter)
{
    store_add(counter, 1);
}

/* Each call mends the last byte in which the slot differs from the record. So the record needs no
 * copy and may change meanwhile, and bytes that are already right suffer no wear. */
NOINLINE void store_poll(void)
{
    if (save.tries_left == 0 || !eeprom_ready()) {
        return;
    }
    if (written.unchecked && eeprom_get(written.address) != written.value) {
        /* A worn-out cell. The tries run out on reaching the last good record, which is spared. */
        take_next_slot();
        save.tries_left--;
        written.unchecked = false;
        return;
    }
    uint8_t sequence[sizeof record.sequence];
    memcpy(sequence, record.sequence, sizeof sequence);
    uint16_t address = (number_divide(sequence, sizeof sequence, SLOTS) + 1) * sizeof record;
    for (const uint8_t *byte = (const uint8_t *)(&record + 1); byte != (const uint8_t *)&record;) {
        if (eeprom_get(--address) != *--byte) {
            eeprom_put(address, *byte);
            written.unchecked = true;
            written.value = *byte;
            written.address = address;
            return;
        }
    }
    written.unchecked = false;
    save.tries_left = 0;
}
