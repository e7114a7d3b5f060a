/* The TWI as a bus master, in place of simavr's, which ignores the bit rate, gives wrong status
 * codes and never clears TWINT. A byte takes nine clock periods, and START and STOP one each. */
#include "sim/machine/internal.h"

enum { TWIE = 0x01, TWEN = 0x04, TWSTO = 0x10, TWSTA = 0x20, TWEA = 0x40, TWINT = 0x80 };
enum { PRESCALER_BITS = 0x03, CLOCKS_PER_BYTE = 9 };

/* A refusal's code is that of the acknowledgement plus NACK. */
enum status {
    STARTED = 0x08,
    RESTARTED = 0x10,
    WRITE_ADDRESS_ACK = 0x18,
    WRITE_ACK = 0x28,
    ARBITRATION_LOST = 0x38,
    READ_ADDRESS_ACK = 0x40,
    READ_ACK = 0x50,
    NO_STATUS = 0xF8,
    NACK = 0x08
};

static uint8_t *control(const struct machine *m)
{
    return &m->avr->data[m->twi.unit->r_twcr];
}

bool twi_is_enabled(const struct machine *m)
{
    return *control(m) & TWEN;
}

static uint32_t period(const struct machine *m)
{
    const uint8_t *data = m->avr->data;
    unsigned prescaler = data[m->twi.unit->r_twsr] & PRESCALER_BITS;
    return 16 + (2u * data[m->twi.unit->r_twbr] << 2 * prescaler);
}

static void show_status(struct machine *m, enum status status)
{
    uint8_t *twsr = &m->avr->data[m->twi.unit->r_twsr];
    *twsr = (*twsr & PRESCALER_BITS) | status;
    *control(m) = status == NO_STATUS ? *control(m) & ~TWINT : *control(m) | TWINT;
    cpu_request(m, &m->twi.unit->twi, (*control(m) & TWINT) && (*control(m) & TWIE));
}

static void begin_action(struct machine *m, enum twi_action action)
{
    uint32_t periods = action == TWI_SHIFTING ? CLOCKS_PER_BYTE : 1;
    m->twi.action = action;
    schedule(m, EVENT_TWI, action == TWI_RESTING ? NEVER : m->avr->cycle + periods * period(m));
}

/* Draws the clock period that began `ago` periods back. SDA moves while SCL is low, and for a START
 * or a STOP again while it is high. */
static void trace_period(struct machine *m, unsigned ago, bool sda, bool sda_later, bool scl_after)
{
    uint64_t quarter = period(m) / 4, start = m->avr->cycle - ago * period(m);
    report_edge(m, WIRE_SDA, start + quarter, sda);
    report_edge(m, WIRE_SCL, start + 2 * quarter, true);
    report_edge(m, WIRE_SDA, start + 3 * quarter, sda_later);
    report_edge(m, WIRE_SCL, start + period(m), scl_after);
}

static void end_transfer(struct machine *m)
{
    struct twi *twi = &m->twi;
    if (!twi->is_master)
        return;
    twi->is_master = false;
    twi->transfer.end = m->avr->cycle;
    m->stats.i2c_transfers++;
    m->stats.i2c_refusals += !twi->transfer.was_acknowledged;
    if (m->hooks.transfer)
        m->hooks.transfer(m->hooks.context, &twi->transfer);
}

static void finish_start(struct machine *m)
{
    enum status status = m->twi.is_master ? RESTARTED : STARTED;
    end_transfer(m);
    if (m->config.board->cpu_hz > (uint64_t)OLED_MAX_BUS_HZ * period(m))
        report_violation(m, "I2C: the clock is faster than 400 kHz");
    m->twi.is_master = true;
    m->twi.transfer =
        (struct i2c_transfer){.start = m->avr->cycle - period(m), .was_acknowledged = true};
    trace_period(m, 1, true, false, false);
    show_status(m, status);
}

static void finish_stop(struct machine *m)
{
    oled_stop(&m->oled);
    trace_period(m, 1, false, true, true);
    *control(m) &= ~TWSTO;
    end_transfer(m);
    if (*control(m) & TWSTA)
        begin_action(m, TWI_STARTING);
}

static bool write_to_oled(struct machine *m, uint8_t byte)
{
    struct oled *oled = &m->oled;
    uint32_t violations = oled->violations, data_bytes = oled->data_bytes;
    bool acknowledged = oled_write(oled, m->avr->cycle, byte);
    m->twi.transfer.pixel_bytes += oled->data_bytes - data_bytes;
    if (oled->violations != violations)
        report_violation(m, "OLED, byte %02X: %s", oled->offending_byte,
                         oled_violation_text(oled->last_violation));
    return acknowledged;
}

static void finish_byte(struct machine *m, bool sda_is_free)
{
    struct twi *twi = &m->twi;
    uint8_t *byte = &m->avr->data[twi->unit->r_twdr];
    if (!sda_is_free) {
        twi->transfer.was_acknowledged = false;
        end_transfer(m);
        show_status(m, ARBITRATION_LOST);
        return;
    }
    enum status status;
    bool acknowledged;
    if (twi->transfer.length == 0) {
        twi->is_reading = *byte & 1;
        acknowledged = oled_start(&m->oled, m->avr->cycle, *byte);
        status = twi->is_reading ? READ_ADDRESS_ACK : WRITE_ADDRESS_ACK;
    } else if (twi->is_reading) {
        *byte = oled_read(&m->oled);
        acknowledged = *control(m) & TWEA;
        status = READ_ACK;
    } else {
        acknowledged = write_to_oled(m, *byte);
        status = WRITE_ACK;
    }
    twi->transfer.was_acknowledged &= acknowledged || status == READ_ACK;
    if (twi->transfer.length < sizeof twi->transfer.first)
        twi->transfer.first[twi->transfer.length] = *byte;
    twi->transfer.length++;
    m->stats.i2c_bytes++;

    unsigned bits = (unsigned)*byte << 1 | (acknowledged ? 0 : 1);
    for (unsigned ago = CLOCKS_PER_BYTE; m->hooks.edge && ago > 0; ago--)
        trace_period(m, ago, bits >> (ago - 1) & 1, bits >> (ago - 1) & 1, false);
    show_status(m, acknowledged ? status : status + NACK);
}

/* While a line is held low the action stays unfinished, for twi_notice_lines() to try again. */
void twi_finish_action(struct machine *m)
{
    enum twi_action action = m->twi.action;
    bool sda_is_free = ports_level(m, m->config.board->sda);
    if (!ports_level(m, m->config.board->scl) || (!sda_is_free && action != TWI_SHIFTING))
        return;
    m->twi.action = TWI_RESTING;
    if (action == TWI_STARTING)
        finish_start(m);
    else if (action == TWI_STOPPING)
        finish_stop(m);
    else
        finish_byte(m, sda_is_free);
}

void twi_notice_lines(struct machine *m)
{
    struct twi *twi = &m->twi;
    const struct board *board = m->config.board;
    if (twi_is_enabled(m)) {
        if (twi->action != TWI_RESTING && m->due[EVENT_TWI] == NEVER)
            begin_action(m, twi->action);
        return;
    }
    bool scl = ports_level(m, board->scl);
    if (scl && twi->scl_was_pulled) {
        m->stats.recovery_clocks++;
        twi->sda_held_for_clocks -= twi->sda_held_for_clocks > 0;
    }
    twi->scl_was_pulled =
        !scl && !twi->scl_held && (twi->scl_was_pulled || ports_drives(m, board->scl));
    report_edge(m, WIRE_SCL, m->avr->cycle, scl);
    report_edge(m, WIRE_SDA, m->avr->cycle, ports_level(m, board->sda));
}

static void proceed(struct machine *m)
{
    show_status(m, NO_STATUS);
    if (m->twi.action != TWI_RESTING)
        return;
    if (!m->twi.is_master)
        *control(m) &= ~TWSTO;

    if (*control(m) & TWSTO)
        begin_action(m, TWI_STOPPING);
    else if (*control(m) & TWSTA)
        begin_action(m, TWI_STARTING);
    else if (m->twi.is_master)
        begin_action(m, TWI_SHIFTING);
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    struct machine *m = context;
    avr->data[address] = (value & ~TWINT) | (avr->data[address] & TWINT);
    if (!(value & TWEN)) {
        twi_reset(m);
        twi_notice_lines(m);
    } else if (value & TWINT) {
        proceed(m);
    } else {
        show_status(m, avr->data[m->twi.unit->r_twsr] & ~PRESCALER_BITS);
    }
}

static void write_prescaler(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    (void)unused;
    avr->data[address] = (avr->data[address] & ~PRESCALER_BITS) | (value & PRESCALER_BITS);
}

static void write_data(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    struct machine *m = context;
    if (*control(m) & TWINT)
        avr->data[address] = value;
    else
        report_violation(m, "I2C: a byte was written while the bus was not waiting for one");
}

void twi_reset(struct machine *m)
{
    begin_action(m, TWI_RESTING);
    end_transfer(m);
    show_status(m, NO_STATUS);
}

void twi_attach(struct machine *m)
{
    avr_twi_t *unit = m->twi.unit = cpu_next_unit(m, "twi", NULL);
    unit->io.reset = NULL;
    cpu_take_register(m, unit->r_twcr, NULL, write_control);
    cpu_take_register(m, unit->r_twsr, NULL, write_prescaler);
    cpu_take_register(m, unit->r_twdr, NULL, write_data);
}

void machine_hold_sda(struct machine *m, int clocks)
{
    m->twi.sda_held_for_clocks = clocks;
    twi_notice_lines(m);
}

void machine_hold_scl(struct machine *m, bool held)
{
    m->twi.scl_held = held;
    twi_notice_lines(m);
}
