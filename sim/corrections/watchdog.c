/* The watchdog, in place of simavr's, where interrupt mode fires only once, and
 * interrupt-then-reset mode never resets while interrupts are off. Its oscillator runs at exactly
 * 128 kHz here. */
#include "sim/machine/internal.h"

enum { WDP_LOW = 0x07, WDE = 0x08, WDCE = 0x10, WDP3 = 0x20, WDIE = 0x40, WDIF = 0x80 };
enum { PROTECTED = WDE | WDP3 | WDP_LOW, UNLOCKED_CYCLES = 4, SHORTEST_US = 16000 };

static uint8_t *control(const struct machine *m)
{
    return &m->avr->data[m->watchdog.unit->wde.reg];
}

static void update(struct machine *m)
{
    if (avr_regbit_get(m->avr, m->watchdog.unit->wdrf))
        *control(m) |= WDE;
    uint8_t bits = *control(m);
    unsigned doublings = (bits & WDP_LOW) | (bits & WDP3 ? 8 : 0);
    uint64_t due = m->watchdog.fed_at + cycles_in(m, (uint64_t)SHORTEST_US << doublings);
    schedule(m, EVENT_WATCHDOG, (bits & (WDE | WDIE)) ? due : NEVER);
    cpu_request(m, &m->watchdog.unit->watchdog, (bits & WDIF) && (bits & WDIE));
}

void watchdog_reset(struct machine *m)
{
    m->watchdog.fed_at = m->avr->cycle;
    update(m);
}

void watchdog_time_out(struct machine *m)
{
    uint8_t bits = *control(m);
    if ((bits & WDE) && (!(bits & WDIE) || (bits & WDIF))) {
        m->stats.watchdog_resets++;
        reset_chip(m, m->watchdog.unit->wdrf);
    } else {
        *control(m) |= WDIF;
        watchdog_reset(m);
    }
}

void watchdog_enter_interrupt(struct machine *m, unsigned vector)
{
    if (vector != m->watchdog.unit->watchdog.vector)
        return;
    m->stats.watchdog_interrupts++;
    *control(m) &= *control(m) & WDE ? ~(WDIF | WDIE) : ~WDIF;
    update(m);
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    struct machine *m = context;
    uint8_t old = avr->data[address];
    bool unlocked = avr->cycle < m->watchdog.unlocked_until;
    bool unlocks = (value & WDCE) && (value & WDE);
    m->watchdog.unlocked_until = unlocks ? avr->cycle + 1 + UNLOCKED_CYCLES : 0;
    if (!(old & (WDE | WDIE)))
        m->watchdog.fed_at = avr->cycle;

    uint8_t protected = unlocked ? value & PROTECTED : (old & PROTECTED) | (value & WDE);
    avr->data[address] = protected | (value & WDIE) | (old & ~value & WDIF);
    update(m);
}

static int on_ioctl(avr_io_t *unit, uint32_t request, void *unused)
{
    (void)unused;
    if (request != AVR_IOCTL_WATCHDOG_RESET)
        return -1;
    watchdog_reset(unit->avr->custom.data);
    return 0;
}

void watchdog_attach(struct machine *m)
{
    avr_watchdog_t *unit = m->watchdog.unit = cpu_next_unit(m, "watchdog", NULL);
    unit->io.reset = NULL;
    unit->io.ioctl = on_ioctl;
    cpu_take_register(m, unit->wde.reg, NULL, write_control);
}
