/* The EEPROM, in place of simavr's, where a write is instant, EEPE never reads busy and EEPM is
 * ignored. A write runs on through a reset. The ready interrupt is left out. */
#include "sim/machine/internal.h"

enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, ERASE_ONLY = 0x10, WRITE_ONLY = 0x20 };
enum { ARMED_CYCLES = 4, READ_HALT_CYCLES = 4, WRITE_HALT_CYCLES = 2 };
enum { FULL_WRITE_US = 3400, HALF_WRITE_US = 1800 };

size_t machine_eeprom_size(const struct machine *m)
{
    return m->eeprom.unit->size;
}

uint8_t *machine_eeprom(struct machine *m)
{
    return m->eeprom.unit->eeprom;
}

const uint32_t *machine_eeprom_wear(const struct machine *m)
{
    return m->eeprom.wear;
}

bool machine_eeprom_is_busy(const struct machine *m)
{
    return m->due[EVENT_EEPROM] != NEVER;
}

void machine_wear_out(struct machine *m, uint16_t address)
{
    m->eeprom.worn_out[address % machine_eeprom_size(m)] = true;
}

void machine_cut_power_at_write(struct machine *m, uint32_t nth, uint8_t value)
{
    m->eeprom.writes_until_cut = nth;
    m->eeprom.value_after_cut = value;
}

void eeprom_finish_write(struct machine *m)
{
    if (!m->eeprom.worn_out[m->eeprom.address])
        machine_eeprom(m)[m->eeprom.address] = m->eeprom.value;
    schedule(m, EVENT_EEPROM, NEVER);
}

void eeprom_lose_power(struct machine *m)
{
    if (machine_eeprom_is_busy(m)) {
        m->eeprom.value = (uint8_t)random_below(m, 256);
        eeprom_finish_write(m);
    }
}

static uint16_t selected_address(const struct machine *m)
{
    const avr_eeprom_t *unit = m->eeprom.unit;
    return (m->avr->data[unit->r_eearh] << 8 | m->avr->data[unit->r_eearl]) % unit->size;
}

static void begin_write(struct machine *m, uint8_t control)
{
    struct eeprom *eeprom = &m->eeprom;
    eeprom->address = selected_address(m);
    eeprom->value = control & ERASE_ONLY ? 0xFF : m->avr->data[eeprom->unit->r_eedr];
    if (control & WRITE_ONLY)
        eeprom->value &= machine_eeprom(m)[eeprom->address];
    eeprom->armed_until = 0;
    eeprom->wear[eeprom->address]++;
    m->stats.eeprom_writes++;

    uint64_t us = (control & (ERASE_ONLY | WRITE_ONLY)) ? HALF_WRITE_US : FULL_WRITE_US;
    schedule(m, EVENT_EEPROM, m->avr->cycle + cycles_in(m, us));
    m->avr->cycle += WRITE_HALT_CYCLES;

    if (eeprom->writes_until_cut > 0 && --eeprom->writes_until_cut == 0) {
        eeprom->value = eeprom->value_after_cut;
        eeprom_finish_write(m);
        schedule(m, EVENT_POWER_CUT, m->avr->cycle);
    }
}

static bool is_armed(const struct machine *m)
{
    return m->avr->cycle < m->eeprom.armed_until;
}

static uint8_t read_control(avr_t *avr, avr_io_addr_t address, void *context)
{
    const struct machine *m = context;
    return (avr->data[address] & ~(EERE | EEPE | EEMPE)) | (is_armed(m) ? EEMPE : 0) |
           (machine_eeprom_is_busy(m) ? EEPE : 0);
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    struct machine *m = context;
    avr->data[address] = value;
    if (machine_eeprom_is_busy(m)) {
        if (value & (EERE | EEMPE))
            report_violation(m, "EEPROM: used while a write is under way");
    } else if (value & EEPE) {
        if (is_armed(m))
            begin_write(m, value);
        else
            report_violation(m, "EEPROM: EEPE did not follow EEMPE within four cycles");
    } else if (value & EEMPE) {
        m->eeprom.armed_until = avr->cycle + 1 + ARMED_CYCLES;
    } else if (value & EERE) {
        avr->data[m->eeprom.unit->r_eedr] = machine_eeprom(m)[selected_address(m)];
        avr->cycle += READ_HALT_CYCLES;
    }
}

void eeprom_attach(struct machine *m)
{
    m->eeprom.unit = cpu_next_unit(m, "eeprom", NULL);
    cpu_take_register(m, m->eeprom.unit->r_eecr, read_control, write_control);
}
