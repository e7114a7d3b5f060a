#include "tests/host/stored.h"

#include "firmware/store/store.h"
#include "tests/host/rig.h"

uint64_t stored_number(const uint8_t *bytes, unsigned count)
{
    return count == 0 ? 0 : bytes[0] + 256 * stored_number(bytes + 1, count - 1);
}

uint16_t stored_crc(const uint8_t *bytes, unsigned count)
{
    uint16_t crc = 0xffff;
    for (unsigned bit = 0; bit < 8 * count; bit++) {
        crc = crc >> 1 ^ ((crc ^ bytes[bit / 8] >> bit % 8) & 1 ? 0x8408 : 0);
    }
    return crc;
}

uint8_t *stored_newest(void)
{
    uint8_t *newest = NULL;
    for (unsigned i = 0; i < SLOT_COUNT; i++) {
        uint8_t *slot = &fake.eeprom.cells[i * SLOT_BYTES];
        if (slot[AT_FORMAT] == 1 &&
            stored_crc(slot, AT_CHECKSUM) == stored_number(slot + AT_CHECKSUM, 2) &&
            (newest == NULL ||
             stored_number(slot + AT_SEQUENCE, 3) > stored_number(newest + AT_SEQUENCE, 3))) {
            newest = slot;
        }
    }
    return newest;
}

static void put_number(uint8_t *bytes, unsigned count, uint64_t number)
{
    for (unsigned i = 0; i < count; i++, number >>= 8) {
        bytes[i] = (uint8_t)number;
    }
}

void stored_patch(unsigned offset, unsigned count, uint64_t number)
{
    uint8_t *slot = stored_newest();
    EXPECT(slot != NULL, "nothing is stored");
    put_number(slot + offset, count, number);
    put_number(slot + AT_CHECKSUM, 2, stored_crc(slot, AT_CHECKSUM));
}

void stored_save(void)
{
    store_save();
    uint64_t writes;
    do {
        writes = fake.eeprom.writes;
        run_ms(20);
    } while (fake.eeprom.writes != writes);
}

uint32_t stored_worst_wear(void)
{
    uint32_t worst = 0;
    for (unsigned cell = 0; cell < EEPROM_BYTES; cell++) {
        if (fake.eeprom.wear[cell] > worst) {
            worst = fake.eeprom.wear[cell];
        }
    }
    return worst;
}
