/* The I/O ports, in place of simavr's, where any write to PORT lets go of a held button, and
 * released buttons read as pressed after a reset. Here a pin's level is worked out when it is read.
 * An input with no pull-up reads low, so that a forgotten one shows. Pin interrupts are left
 * out. */
#include "sim/machine/internal.h"

static const avr_ioport_t *port_of(const struct machine *m, struct pin pin)
{
    return m->ports.units[pin.port - 'A'];
}

static bool is_same(struct pin a, struct pin b)
{
    return a.port == b.port && a.bit == b.bit;
}

static bool is_set(const struct machine *m, struct pin pin)
{
    return m->avr->data[port_of(m, pin)->r_port] >> pin.bit & 1;
}

bool ports_drives(const struct machine *m, struct pin pin)
{
    return m->avr->data[port_of(m, pin)->r_ddr] >> pin.bit & 1;
}

static bool bus_level(const struct machine *m, struct pin pin, bool held_low)
{
    if (held_low)
        return false;
    if (ports_drives(m, pin) && !twi_is_enabled(m))
        return is_set(m, pin);
    return m->oled_plugged || is_set(m, pin); /* The module carries the pull-up resistors. */
}

bool ports_level(const struct machine *m, struct pin pin)
{
    if (is_same(pin, m->config.board->sda))
        return bus_level(m, pin, m->twi.sda_held_for_clocks != 0);
    if (is_same(pin, m->config.board->scl))
        return bus_level(m, pin, m->twi.scl_held);
    for (enum contact contact = 0; contact < CONTACT_COUNT; contact++)
        if (m->contacts[contact].closed && is_same(pin, m->config.board->contacts[contact]))
            return false;
    return is_set(m, pin);
}

static const avr_ioport_t *port_with_input(const struct machine *m, avr_io_addr_t address)
{
    const avr_ioport_t *const *port = m->ports.units;
    while (!*port || (*port)->r_pin != address)
        port++;
    return *port;
}

static uint8_t read_input(avr_t *avr, avr_io_addr_t address, void *context)
{
    (void)avr;
    const struct machine *m = context;
    char name = port_with_input(m, address)->name;
    uint8_t levels = 0;
    for (uint8_t bit = 0; bit < 8; bit++)
        levels |= (uint8_t)(ports_level(m, (struct pin){name, bit}) << bit);
    return levels;
}

static void write_output(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    struct machine *m = context;
    const struct board *board = m->config.board;
    avr->data[address] = value;

    bool level = ports_drives(m, board->leds) && is_set(m, board->leds);
    if (level != m->leds.level)
        drive_leds(m, level);
    const avr_ioport_t *bus = port_of(m, board->scl);
    if (address == bus->r_port || address == bus->r_ddr)
        twi_notice_lines(m);
}

/* Writing a one to PIN toggles that bit of PORT. */
static void write_input(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    avr_io_addr_t output = port_with_input(context, address)->r_port;
    write_output(avr, output, avr->data[output] ^ value, context);
}

void ports_attach(struct machine *m)
{
    for (const avr_ioport_t *port = NULL; (port = cpu_next_unit(m, "port", port));) {
        m->ports.units[port->name - 'A'] = port;
        cpu_take_register(m, port->r_pin, read_input, write_input);
        cpu_take_register(m, port->r_ddr, NULL, write_output);
        cpu_take_register(m, port->r_port, NULL, write_output);
    }
}
