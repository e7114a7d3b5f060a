/* The run loop, in place of simavr's. It corrects these:
 *  - A skip over `adiw` or `sbiw` with a constant that ends in C to F skips two words.
 *  - Two instructions run after `sei`, not one, so `sei; sleep; cli` can miss an interrupt for
 * ever.
 *  - An interrupt stays pending after its cause is gone, and 64 of those block its vector.
 *  - Entering an interrupt and waking take no time, and `sleep` ignores its enable bit.
 *  - A reset forgets its cause.
 *  - A wild address is used on the host's heap, and an invalid instruction is passed over. */
#include "sim/machine/internal.h"

#include <sim_core.h>
#include <sim_gdb.h>
#include <stdlib.h>
#include <string.h>

enum { SMCR = 0x53, SLEEP_ENABLE = 0x01, WAKE_CYCLES = 4 };
enum { DATA_SPACE = 1 << 16, FLASH_SPACE = (1 << 24) + 512 };

static void on_log(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)arguments;
    if (avr && level == LOG_ERROR && strstr(format, "Invalid Opcode"))
        avr->state = cpu_Crashed;
}

/* Pages that are never touched cost nothing. */
static bool widen(uint8_t **memory, size_t used, size_t size)
{
    uint8_t *wide = calloc(size, 1);
    if (!wide)
        return fail("out of memory");
    memcpy(wide, *memory, used);
    free(*memory);
    *memory = wide;
    return true;
}

bool cpu_attach(struct machine *m)
{
    avr_global_logger_set(on_log);
    avr_t *avr = m->avr = avr_make_mcu_by_name(m->config.board->mcu);
    if (!avr)
        return fail("simavr does not know the %s", m->config.board->mcu);
    avr_init(avr);
    avr->frequency = m->config.board->cpu_hz;
    avr->custom.data = m;
    return widen(&avr->data, avr->ramend + 1u, DATA_SPACE) &&
           widen(&avr->flash, avr->flashend + 1, FLASH_SPACE);
}

void cpu_detach(struct machine *m)
{
    if (m->avr)
        avr_terminate(m->avr);
    free(m->avr);
}

void *cpu_next_unit(const struct machine *m, const char *kind, const void *previous)
{
    avr_io_t *unit = previous ? ((const avr_io_t *)previous)->next : m->avr->io_port;
    while (unit && strcmp(unit->kind, kind) != 0)
        unit = unit->next;
    return unit;
}

void cpu_take_register(struct machine *m, avr_io_addr_t address, avr_io_read_t read,
                       avr_io_write_t write)
{
    unsigned io = AVR_DATA_TO_IO(address);
    m->avr->io[io].r.c = read;
    m->avr->io[io].w.c = write;
    m->avr->io[io].r.param = m->avr->io[io].w.param = m;
}

void cpu_reset(struct machine *m, avr_regbit_t cause)
{
    avr_t *avr = m->avr;
    uint8_t causes = avr->data[cause.reg] | mask_of(cause);
    avr_reset(avr);
    avr->data[cause.reg] = causes;
    m->cpu.requests = 0;
    m->cpu.hang = HANG_NONE;
}

void cpu_request(struct machine *m, const avr_int_vector_t *vector, bool wanted)
{
    uint64_t bit = UINT64_C(1) << vector->vector;
    m->cpu.requests = wanted ? m->cpu.requests | bit : m->cpu.requests & ~bit;
}

static inline uint16_t word_at(const avr_t *avr, uint32_t address)
{
    return (uint16_t)(avr->flash[address] | avr->flash[address + 1] << 8);
}

static inline uint16_t stack_pointer(const avr_t *avr)
{
    return (uint16_t)(avr->data[R_SPL] | avr->data[R_SPH] << 8);
}

static bool is_skip(uint16_t opcode)
{
    return (opcode & 0xFC00) == 0x1000     /* cpse */
           || (opcode & 0xFC08) == 0xFC00  /* sbrc, sbrs */
           || (opcode & 0xFD00) == 0x9900; /* sbic, sbis */
}

/* The skip sees a `nop`, which has the same length. If it does not skip, the true word runs. */
static void execute_skip_over_word(avr_t *avr)
{
    uint8_t *next = avr->flash + avr->pc + 2, kept[2];
    memcpy(kept, next, sizeof kept);
    memset(next, 0, sizeof kept);
    avr->pc = avr_run_one(avr);
    memcpy(next, kept, sizeof kept);
}

/* While a program moves the stack pointer it is half old and half new, which is no measurement. */
static void measure_stack(struct machine *m, uint32_t depth)
{
    enum { OUT_MASK = 0xFE0F, OUT_SPL = 0xBE0D };
    const avr_t *avr = m->avr;
    if ((word_at(avr, avr->pc) & OUT_MASK) != OUT_SPL &&
        (word_at(avr, avr->pc + 2) & OUT_MASK) != OUT_SPL)
        m->stats.stack_peak = depth;
}

static void notice_new_state(struct machine *m, uint32_t address)
{
    avr_t *avr = m->avr;
    if (avr->state == cpu_Sleeping && !(avr->data[SMCR] & SLEEP_ENABLE))
        avr->state = cpu_Running;
    else if (avr->state == cpu_Crashed)
        report_violation(m, "CPU: invalid instruction or address at 0x%X", address);
}

static inline void execute(struct machine *m, avr_t *avr)
{
    uint32_t address = avr->pc;
    if (unlikely((word_at(avr, address + 2) & 0xFE0C) == 0x960C) && is_skip(word_at(avr, address)))
        execute_skip_over_word(avr);
    else
        avr->pc = avr_run_one(avr);

    int32_t depth = avr->ramend - stack_pointer(avr);
    if (unlikely(depth > (int32_t)m->stats.stack_peak))
        measure_stack(m, (uint32_t)depth);
    if (unlikely(avr->state != cpu_Running))
        notice_new_state(m, address);
}

/* Moves what simavr's timers have raised from its queue to the requests. */
static void run_timers(struct machine *m)
{
    avr_t *avr = m->avr;
    int state = avr->state;
    avr_cycle_timer_process(avr);
    avr->state = state;

    avr_int_pending_t *raised = &avr->interrupts.pending;
    for (; raised->read != raised->write; raised->read = (raised->read + 1) % 64) {
        avr_int_vector_t *vector = raised->buffer[raised->read];
        m->cpu.timers[vector->vector] = vector;
        cpu_request(m, vector, true);
    }
}

/* A timer's request lapses if the program has cleared its flag or disabled it since. */
static bool take_timer_request(struct machine *m, avr_int_vector_t *vector)
{
    bool stands = vector->pending && avr_regbit_get(m->avr, vector->enable);
    if (stands)
        avr_clear_interrupt(m->avr, vector);
    vector->pending = 0;
    cpu_request(m, vector, false);
    return stands;
}

static void enter_interrupt(struct machine *m)
{
    avr_t *avr = m->avr;
    unsigned number = (unsigned)__builtin_ctzll(m->cpu.requests);
    if (avr->state != cpu_Running && avr->state != cpu_Sleeping)
        return;
    if (m->cpu.timers[number] && !take_timer_request(m, m->cpu.timers[number]))
        return;
    uart_enter_interrupt(m, number);
    watchdog_enter_interrupt(m, number);

    avr->cycle += 2u + avr->address_size + (avr->state == cpu_Sleeping ? WAKE_CYCLES : 0);
    avr->state = cpu_Running;
    _avr_push_addr(avr, avr->pc);
    avr->sreg[S_I] = 0;
    avr->pc = number * avr->vector_size;
}

static inline void finish_step(struct machine *m, avr_t *avr)
{
    const avr_cycle_timer_slot_t *timer = avr->cycle_timers.timer;
    if (unlikely(timer && timer->when <= avr->cycle))
        run_timers(m);
    if (unlikely(m->next_due <= avr->cycle))
        run_due_events(m);

    /* simavr makes this negative when an instruction turns interrupts on. */
    if (unlikely(avr->interrupt_state < 0))
        avr->interrupt_state = 0;
    else if (unlikely(avr->sreg[S_I] & (m->cpu.requests != 0)))
        enter_interrupt(m);
}

/* Nothing can happen before the next event, unless an interrupt is already waiting. */
static void pass_time(struct machine *m)
{
    avr_t *avr = m->avr;
    uint64_t until = m->next_due;
    if (avr->cycle_timers.timer && avr->cycle_timers.timer->when < until)
        until = avr->cycle_timers.timer->when;
    bool can_wake = avr->state == cpu_Sleeping || avr->state == cpu_Running;
    if (until <= avr->cycle || (can_wake && avr->sreg[S_I] && m->cpu.requests))
        return;
    if (avr->state == cpu_Sleeping)
        m->stats.cycles_asleep += until - avr->cycle;
    avr->cycle = until;
}

static bool is_spinning(struct machine *m)
{
    avr_t *avr = m->avr;
    struct cpu *cpu = &m->cpu;
    if (cpu->hang == HANG_WANTED && avr->sreg[S_I]) {
        cpu->hang = HANG_SPINNING;
        cpu->hang_address = avr->pc;
        cpu->hang_stack_pointer = stack_pointer(avr);
        avr->sreg[S_I] = cpu->hangs_with_interrupts;
    }
    if (cpu->hang == HANG_SPINNING && avr->pc == 0)
        cpu->hang = HANG_NONE;
    return cpu->hang == HANG_SPINNING && avr->pc == cpu->hang_address &&
           stack_pointer(avr) == cpu->hang_stack_pointer;
}

/* The step for a hang, a profile or a debugger, kept apart so that the usual one stays short. */
static void step_with_care(struct machine *m)
{
    enum { GDB_WAIT_US = 10000 };
    avr_t *avr = m->avr;
    if (avr->gdb)
        avr_gdb_processor(avr, avr->state == cpu_Stopped ? GDB_WAIT_US : 0);
    if (avr->state == cpu_Stopped) {
        m->running = false;
        m->stopped_early = true;
        return;
    }
    bool single_step = avr->state == cpu_Step;
    if (single_step)
        avr->state = cpu_Running;

    if (avr->state != cpu_Running || is_spinning(m)) {
        pass_time(m);
    } else {
        if (m->hooks.instruction)
            m->hooks.instruction(m->hooks.context, avr->pc, stack_pointer(avr));
        execute(m, avr);
    }
    /* A single step that landed in the clock's interrupt would never get anywhere. */
    if (single_step)
        avr->state = cpu_StepDone;
    finish_step(m, avr);
}

void cpu_run(struct machine *m)
{
    avr_t *avr = m->avr;
    while (m->running) {
        if (avr->gdb || m->hooks.instruction || m->cpu.hang != HANG_NONE) {
            step_with_care(m);
        } else if (avr->state != cpu_Running) {
            pass_time(m);
            finish_step(m, avr);
        } else {
            do {
                execute(m, avr);
                finish_step(m, avr);
            } while (likely(avr->state == cpu_Running && m->running && m->cpu.hang == HANG_NONE));
        }
    }
}

void machine_hang(struct machine *m, bool interrupts_on)
{
    m->cpu.hang = HANG_WANTED;
    m->cpu.hangs_with_interrupts = interrupts_on;
}

bool machine_has_crashed(const struct machine *m)
{
    return m->avr->state == cpu_Crashed;
}

uint8_t *machine_memory(struct machine *m)
{
    return m->avr->data;
}
