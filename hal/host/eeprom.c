#include "hal/eeprom.h"

#include "hal/host/services.h"

enum { WRITE_US = 3400 };

static uint64_t ready_at;

void fake_eeprom_finish_write(void)
{
    ready_at = 0;
}

bool eeprom_ready(void)
{
    return fake.now_us >= ready_at;
}

uint8_t eeprom_get(uint16_t address)
{
    fake_require(eeprom_ready() && address < EEPROM_BYTES, "read the EEPROM in range, when ready");
    return fake.eeprom.cells[address];
}

void eeprom_put(uint16_t address, uint8_t value)
{
    fake_require(eeprom_ready() && address < EEPROM_BYTES, "write the EEPROM in range, when ready");
    if (!fake.eeprom.worn[address]) {
        fake.eeprom.cells[address] = value;
    }
    fake.eeprom.wear[address]++;
    fake.eeprom.writes++;
    fake.eeprom.last_written = address;
    ready_at = fake.now_us + WRITE_US;
}
