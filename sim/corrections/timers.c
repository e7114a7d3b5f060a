/* simavr's timers are kept, with these corrections:
 *  - A flag that was set before its interrupt was enabled never interrupts.
 *  - A timer's output changes the PORT register, and so can leave the pin high.
 *  - After a reset a timer counts on with its old prescaler. */
#include "sim/machine/internal.h"

static avr_cycle_count_t do_nothing(avr_t *avr, avr_cycle_count_t when, void *unused)
{
    (void)avr, (void)when, (void)unused;
    return 0;
}

static void write_mask(avr_t *avr, avr_io_addr_t address, uint8_t value, void *unused)
{
    avr->data[address] = value;
    for (int i = 0; i < avr->interrupts.vector_count; i++) {
        avr_int_vector_t *vector = avr->interrupts.vector[i];
        if (vector->enable.reg == address && avr_regbit_get(avr, vector->raised))
            avr_raise_interrupt(avr, vector);
    }
    /* The run loop collects raised interrupts only when one of simavr's timers has fallen due. */
    avr_cycle_timer_register(avr, 0, do_nothing, unused);
}

static void on_piezo_output(avr_irq_t *irq, uint32_t value, void *context)
{
    (void)irq, (void)value;
    struct machine *m = context;
    if (ports_drives(m, m->config.board->piezo))
        toggle_piezo(m);
}

void timers_attach(struct machine *m)
{
    for (avr_timer_t *timer = NULL; (timer = cpu_next_unit(m, "timer", timer));) {
        cpu_take_register(m, timer->overflow.enable.reg, NULL, write_mask);
        if (timer->name == '0' + m->config.board->piezo_timer) {
            timer->comp[AVR_TIMER_COMPA].com_pin.reg = 0;
            avr_irq_register_notify(timer->io.irq + TIMER_IRQ_OUT_COMP, on_piezo_output, m);
        }
    }
}

void timers_reset(struct machine *m)
{
    for (avr_timer_t *timer = NULL; (timer = cpu_next_unit(m, "timer", timer));) {
        timer->cs_div_value = 0;
        timer->tov_cycles = 0;
        timer->tov_top = 0;
    }
}
