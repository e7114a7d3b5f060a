#include "hal/eeprom.h"

#include <avr/interrupt.h>
#include <avr/io.h>

bool eeprom_ready(void)
{
    return !(EECR & _BV(EEPE));
}

uint8_t eeprom_get(uint16_t address)
{
    EEAR = address;
    EECR |= _BV(EERE);
    return EEDR;
}

void eeprom_put(uint16_t address, uint8_t value)
{
    EEAR = address;
    EEDR = value;
    /* EEPE must follow EEMPE within four cycles. */
    cli();
    EECR = _BV(EEMPE);
    EECR |= _BV(EEPE);
    sei();
}
