/* UART 0, in place of simavr's, which queues 63 bytes and so hides overruns, takes 11 bit times a
 * byte, ignores U2X if it is set after the rate, and accepts any rate. Frames are 8N1. */
#include "sim/machine/internal.h"

enum { BITS_PER_FRAME = 10, RATE_TOLERANCE_PERCENT = 4 };

static uint32_t chip_frame_cycles(const struct machine *m)
{
    const avr_uart_t *unit = m->uart.unit;
    uint32_t divider = avr_regbit_get(m->avr, unit->ubrrh) << 8 | m->avr->data[unit->ubrrl.reg];
    return (divider + 1) * (avr_regbit_get(m->avr, unit->u2x) ? 8 : 16) * BITS_PER_FRAME;
}

/* A host that talks to a bootloader changes its rate to suit. */
static uint32_t host_frame_cycles(const struct machine *m)
{
    const struct board *board = m->config.board;
    if (m->config.bootloader && m->avr->pc >= m->avr->reset_pc &&
        avr_regbit_get(m->avr, m->uart.unit->rxen))
        return chip_frame_cycles(m);
    return (board->cpu_hz * BITS_PER_FRAME + board->console_baud / 2) / board->console_baud;
}

static bool rates_agree(const struct machine *m)
{
    uint32_t chip = chip_frame_cycles(m), host = host_frame_cycles(m);
    return (chip > host ? chip - host : host - chip) * 100 <= host * RATE_TOLERANCE_PERCENT;
}

static void trace_frame(struct machine *m, enum wire wire, uint64_t end, uint32_t cycles,
                        uint8_t byte)
{
    unsigned bits = 1u << (BITS_PER_FRAME - 1) | (unsigned)byte << 1;
    for (unsigned i = 0; m->hooks.edge && i < BITS_PER_FRAME; i++)
        report_edge(m, wire, end - cycles + i * cycles / BITS_PER_FRAME, bits >> i & 1);
}

static void show_flag(struct machine *m, const avr_int_vector_t *vector, bool raised)
{
    avr_regbit_setto(m->avr, vector->raised, raised);
    cpu_request(m, vector, raised && avr_regbit_get(m->avr, vector->enable));
}

static void show_status(struct machine *m)
{
    const struct uart *uart = &m->uart;
    uint16_t next = uart->received_count > 0 ? uart->received[0] : 0;
    avr_regbit_setto(m->avr, uart->unit->fe, (next & UART_BAD_FRAME) != 0);
    avr_regbit_setto(m->avr, uart->unit->dor, (next & UART_AFTER_OVERRUN) != 0);
    show_flag(m, &uart->unit->rxc, uart->received_count > 0);
    show_flag(m, &uart->unit->udrc, uart->outgoing_count < sizeof uart->outgoing);
    show_flag(m, &uart->unit->txc, uart->transmit_complete);
}

void uart_start_receiving(struct machine *m, uint64_t now)
{
    struct uart *uart = &m->uart;
    /* The start bit destroys a byte that still waits in the shift register. */
    if (uart->received_count == ARRAY_SIZE(uart->received)) {
        uart->received_count--;
        uart->overran = true;
        m->stats.serial_bytes_lost++;
    }
    schedule(m, EVENT_RECEIVED, now + host_frame_cycles(m));
}

void uart_finish_receiving(struct machine *m, uint64_t now)
{
    struct uart *uart = &m->uart;
    uint16_t frame = 0;
    queue_take(&m->to_board, &frame, sizeof frame);
    trace_frame(m, WIRE_RX, now, host_frame_cycles(m), (uint8_t)frame);
    if (avr_regbit_get(m->avr, uart->unit->rxen)) {
        frame |= (rates_agree(m) ? 0 : UART_BAD_FRAME) | (uart->overran ? UART_AFTER_OVERRUN : 0);
        uart->received[uart->received_count++] = frame;
        uart->overran = false;
        show_status(m);
    }
    if (queue_length(&m->to_board) > 0)
        uart_start_receiving(m, now);
}

static uint8_t read_data(avr_t *avr, avr_io_addr_t address, void *context)
{
    (void)avr, (void)address;
    struct machine *m = context;
    struct uart *uart = &m->uart;
    uint8_t byte = (uint8_t)uart->received[0];
    if (uart->received_count > 0) {
        uart->received_count--;
        uart->received[0] = uart->received[1];
        uart->received[1] = uart->received[2];
        show_status(m);
    }
    return byte;
}

static void write_data(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    (void)address;
    struct machine *m = context;
    struct uart *uart = &m->uart;
    if (!avr_regbit_get(avr, uart->unit->txen))
        return;
    if (uart->outgoing_count == sizeof uart->outgoing) {
        report_violation(m, "UART: a byte was written to a full buffer");
        return;
    }
    if (!rates_agree(m))
        report_violation(m, "UART: the rate is not %u baud", m->config.board->console_baud);
    uart->outgoing[uart->outgoing_count++] = value;
    if (uart->outgoing_count == 1)
        schedule(m, EVENT_TRANSMITTED, avr->cycle + chip_frame_cycles(m));
    show_status(m);
}

void uart_finish_transmitting(struct machine *m, uint64_t now)
{
    struct uart *uart = &m->uart;
    uint8_t byte = uart->outgoing[0];
    uart->outgoing[0] = uart->outgoing[1];
    if (--uart->outgoing_count > 0)
        schedule(m, EVENT_TRANSMITTED, now + chip_frame_cycles(m));
    else
        uart->transmit_complete = true;
    show_status(m);

    trace_frame(m, WIRE_TX, now, chip_frame_cycles(m), byte);
    queue_put(&m->from_board, &byte, 1);
    if (m->hooks.output)
        m->hooks.output(m->hooks.context, byte);
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    struct machine *m = context;
    struct uart *uart = &m->uart;
    avr->data[address] = value;
    if (address == uart->unit->r_ucsra && (value & mask_of(uart->unit->txc.raised)))
        uart->transmit_complete = false;
    if (!avr_regbit_get(avr, uart->unit->rxen))
        uart->received_count = 0;
    show_status(m);
}

void uart_enter_interrupt(struct machine *m, unsigned vector)
{
    if (vector == m->uart.unit->txc.vector) {
        m->uart.transmit_complete = false;
        show_status(m);
    }
}

void uart_reset(struct machine *m)
{
    m->uart = (struct uart){.unit = m->uart.unit};
    schedule(m, EVENT_TRANSMITTED, NEVER);
    avr_regbit_set(m->avr, m->uart.unit->ucsz);
    show_status(m);
}

void uart_attach(struct machine *m)
{
    avr_uart_t *unit = NULL;
    do
        unit = cpu_next_unit(m, "uart", unit);
    while (unit->name != '0');
    m->uart.unit = unit;
    unit->io.reset = NULL;
    cpu_take_register(m, unit->r_udr, read_data, write_data);
    cpu_take_register(m, unit->r_ucsra, NULL, write_control);
    cpu_take_register(m, unit->r_ucsrb, NULL, write_control);
    cpu_take_register(m, unit->ubrrl.reg, NULL, NULL);
}
