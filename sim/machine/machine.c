/* The machine's life and its time: making, powering, resetting and running it. */
#include "sim/machine/internal.h"
#include "sim/parts/noise.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char error_text[512];

const char *machine_error(void)
{
    return error_text;
}

bool fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error_text, sizeof error_text, format, arguments);
    va_end(arguments);
    return false;
}

void report_violation(struct machine *m, const char *format, ...)
{
    char text[sizeof m->stats.first_violation];
    uint64_t us = machine_us(m);
    int used = sprintf(text, "at %" PRIu64 ".%06" PRIu64 " s: ", us / SECONDS(1), us % SECONDS(1));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, sizeof text - (size_t)used, format, arguments);
    va_end(arguments);

    if (m->stats.violations++ == 0)
        strcpy(m->stats.first_violation, text);
    if (m->hooks.violation)
        m->hooks.violation(m->hooks.context, text);
}

void report_edge(struct machine *m, unsigned wire, uint64_t cycle, bool level)
{
    if (m->hooks.edge)
        m->hooks.edge(m->hooks.context, wire, cycle, level);
}

uint32_t random_below(struct machine *m, uint32_t limit)
{
    noise_byte(&m->noise);
    return (uint32_t)((uint64_t)m->noise * limit >> 32);
}

uint64_t cycles_in(const struct machine *m, uint64_t us)
{
    return (uint64_t)((unsigned __int128)us * m->config.board->cpu_hz / SECONDS(1));
}

uint64_t machine_cycle(const struct machine *m)
{
    return m->avr->cycle;
}

uint64_t machine_us(const struct machine *m)
{
    return (uint64_t)((unsigned __int128)m->avr->cycle * SECONDS(1) / m->config.board->cpu_hz);
}

/* next_due may be too early, which only costs a search; it is never too late. */
void schedule(struct machine *m, enum event event, uint64_t cycle)
{
    m->due[event] = cycle;
    if (cycle < m->next_due)
        m->next_due = cycle;
}

static void run_event(struct machine *m, enum event event, uint64_t due)
{
    switch (event) {
    case EVENT_LEDS_LATCH:
        latch_leds(m);
        break;
    case EVENT_SILENCE:
        silence_piezo(m);
        break;
    case EVENT_RECEIVED:
        uart_finish_receiving(m, due);
        break;
    case EVENT_TRANSMITTED:
        uart_finish_transmitting(m, due);
        break;
    case EVENT_TWI:
        twi_finish_action(m);
        break;
    case EVENT_EEPROM:
        eeprom_finish_write(m);
        break;
    case EVENT_WATCHDOG:
        watchdog_time_out(m);
        break;
    case EVENT_POWER_CUT:
        machine_power_off(m);
        machine_stop(m);
        break;
    case EVENT_END_OF_RUN:
        m->running = false;
        break;
    default:
        flutter_contact(m, (enum contact)(event - EVENT_CONTACT));
    }
}

void run_due_events(struct machine *m)
{
    m->next_due = NEVER;
    for (enum event event = 0; event < EVENTS; event++) {
        uint64_t due = m->due[event];
        if (due <= m->avr->cycle) {
            m->due[event] = NEVER;
            run_event(m, event, due);
        } else {
            schedule(m, event, due);
        }
    }
}

bool machine_run(struct machine *m, uint64_t us)
{
    m->running = us > 0;
    m->stopped_early = false;
    schedule(m, EVENT_END_OF_RUN, m->avr->cycle + cycles_in(m, us));
    cpu_run(m);
    return m->stopped_early;
}

void machine_stop(struct machine *m)
{
    m->stopped_early = true;
    schedule(m, EVENT_END_OF_RUN, m->avr->cycle);
}

bool machine_run_until(struct machine *m, bool (*done)(struct machine *, void *), void *context,
                       uint64_t timeout_us)
{
    enum { POLL_US = 100 };
    uint64_t deadline = machine_us(m) + timeout_us;
    while (!done(m, context)) {
        if (machine_us(m) >= deadline)
            return false;
        machine_run(m, POLL_US);
    }
    return true;
}

void reset_chip(struct machine *m, avr_regbit_t cause)
{
    leds_abandon_frame(&m->leds, m->avr->cycle);
    cpu_reset(m, cause);
    timers_reset(m);
    uart_reset(m);
    twi_reset(m);
    watchdog_reset(m);
    drive_leds(m, false);
}

void machine_reset(struct machine *m)
{
    if (m->powered)
        reset_chip(m, m->avr->reset_flags.extrf);
}

void machine_power_off(struct machine *m)
{
    eeprom_lose_power(m);
    leds_power_off(&m->leds, m->avr->cycle);
    oled_power_off(&m->oled);
    m->avr->data[m->avr->reset_flags.porf.reg] = 0;
    reset_chip(m, m->avr->reset_flags.porf);
    m->powered = false;
    m->avr->state = cpu_Done;
}

void machine_power_on(struct machine *m)
{
    if (m->powered)
        return;
    m->powered = true;
    for (unsigned address = 0; address <= m->avr->ramend; address++)
        if (address != m->avr->reset_flags.porf.reg)
            m->avr->data[address] = noise_byte(&m->noise);
    reset_chip(m, m->avr->reset_flags.porf);
    leds_power_off(&m->leds, m->avr->cycle);
    if (m->oled_plugged)
        oled_power_on(&m->oled, m->avr->cycle, random_below(m, UINT32_MAX));
}

bool machine_is_powered(const struct machine *m)
{
    return m->powered;
}

struct machine_config machine_default_config(const struct board *board, const char *image)
{
    return (struct machine_config){
        .board = board,
        .image = image,
        .leds = {.wiring = {.width = 60, .height = 1, .serpentine = true}},
        .oled = {.chip = OLED_SSD1306, .address = 0x3C},
        .seed = 1,
    };
}

static bool load_flash(struct machine *m)
{
    const struct machine_config *config = &m->config;
    uint32_t start = 0;
    if (config->image && !load_image(m, config->image, config->board->flash_bytes, &start))
        return false;
    if (start != 0)
        return fail("%s: the program begins at 0x%X, not at 0", config->image, start);
    if (!config->bootloader)
        return true;
    if (!load_image(m, config->bootloader, m->avr->flashend + 1, &m->avr->reset_pc))
        return false;
    if (m->avr->reset_pc < config->board->flash_bytes)
        return fail("%s: not a bootloader for the %s: it begins at 0x%X, in the program's flash",
                    config->bootloader, config->board->name, m->avr->reset_pc);
    return true;
}

struct machine *machine_new(const struct machine_config *config)
{
    if (config->leds.wiring.width * config->leds.wiring.height > LEDS_MAX) {
        fail("at most %d LEDs can be wired", LEDS_MAX);
        return NULL;
    }
    struct machine *m = calloc(1, sizeof *m);
    if (!m) {
        fail("out of memory");
        return NULL;
    }
    m->config = *config;
    m->noise = config->seed;
    memset(m->due, 0xFF, sizeof m->due);
    if (!cpu_attach(m) || !load_flash(m)) {
        machine_free(m);
        return NULL;
    }
    timers_attach(m);
    ports_attach(m);
    uart_attach(m);
    twi_attach(m);
    eeprom_attach(m);
    watchdog_attach(m);
    leds_init(&m->leds, &config->leds, config->board->cpu_hz);
    oled_init(&m->oled, &config->oled, config->board->cpu_hz);
    m->oled_plugged = config->oled.chip != OLED_NONE;
    machine_power_on(m);
    return m;
}

void machine_free(struct machine *m)
{
    if (!m)
        return;
    cpu_detach(m);
    queue_free(&m->to_board);
    queue_free(&m->from_board);
    queue_free(&m->reply);
    free(m);
}

const struct machine_config *machine_config(const struct machine *m)
{
    return &m->config;
}

struct machine_stats *machine_stats(struct machine *m)
{
    return &m->stats;
}

void machine_set_hooks(struct machine *m, const struct machine_hooks *hooks)
{
    m->hooks = hooks ? *hooks : (struct machine_hooks){0};
}
