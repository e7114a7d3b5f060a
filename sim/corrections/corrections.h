/* Where libsimavr 1.6 departs from the ATmega datasheets, this folder puts it right. Each file
 * begins with what it corrects, and tests/sim/test_corrections.c has a test for each.
 *
 * simavr keeps the instruction set, the timers, self-programming and the gdb server. For the other
 * units it supplies only the addresses of the registers and the numbers of the vectors. */
#pragma once
#include <sim_avr.h>

#include <avr_eeprom.h>
#include <avr_ioport.h>
#include <avr_timer.h>
#include <avr_twi.h>
#include <avr_uart.h>
#include <avr_watchdog.h>

#include "sim/machine.h"

static inline uint8_t mask_of(avr_regbit_t bit)
{
    return (uint8_t)(bit.mask << bit.bit);
}

/* cpu.c */

enum hang { HANG_NONE, HANG_WANTED, HANG_SPINNING };

struct cpu {
    uint64_t requests;            /* Bit n: vector n wants to run. */
    avr_int_vector_t *timers[64]; /* The vectors that simavr's timers raise, by number. */
    enum hang hang;
    bool hangs_with_interrupts;
    uint32_t hang_address;
    uint16_t hang_stack_pointer;
};

bool cpu_attach(struct machine *m);
void cpu_detach(struct machine *m);
void cpu_reset(struct machine *m, avr_regbit_t cause);
void cpu_run(struct machine *m);

/* An interrupt that is wanted for as long as its condition holds, and no longer. */
void cpu_request(struct machine *m, const avr_int_vector_t *vector, bool wanted);

/* The first of simavr's units of that kind after `previous`, which may be NULL. */
void *cpu_next_unit(const struct machine *m, const char *kind, const void *previous);

/* Replaces simavr's handlers of a register. With NULL it acts as plain memory. */
void cpu_take_register(struct machine *m, avr_io_addr_t address, avr_io_read_t read,
                       avr_io_write_t write);

/* timers.c */

void timers_attach(struct machine *m);
void timers_reset(struct machine *m);

/* ports.c */

struct ports {
    const avr_ioport_t *units['L' - 'A' + 1];
};

void ports_attach(struct machine *m);
bool ports_drives(const struct machine *m, struct pin pin);
bool ports_level(const struct machine *m, struct pin pin);

/* uart.c */

enum { UART_BAD_FRAME = 0x100, UART_AFTER_OVERRUN = 0x200 };

struct uart {
    avr_uart_t *unit;
    uint16_t received[3]; /* Two buffers and the shift register. */
    uint8_t received_count;
    bool overran;
    uint8_t outgoing[2]; /* The shift register and the buffer. */
    uint8_t outgoing_count;
    bool transmit_complete;
};

void uart_attach(struct machine *m);
void uart_reset(struct machine *m);
void uart_start_receiving(struct machine *m, uint64_t now);
void uart_finish_receiving(struct machine *m, uint64_t now);
void uart_finish_transmitting(struct machine *m, uint64_t now);
void uart_enter_interrupt(struct machine *m, unsigned vector);

/* twi.c */

enum twi_action { TWI_RESTING, TWI_STARTING, TWI_SHIFTING, TWI_STOPPING };

struct twi {
    avr_twi_t *unit;
    enum twi_action action;
    bool is_master, is_reading;
    struct i2c_transfer transfer;
    int sda_held_for_clocks;
    bool scl_held, scl_was_pulled;
};

void twi_attach(struct machine *m);
void twi_reset(struct machine *m);
void twi_finish_action(struct machine *m);
bool twi_is_enabled(const struct machine *m);

/* Call when anything that can move SDA or SCL has changed. */
void twi_notice_lines(struct machine *m);

/* eeprom.c */

enum { EEPROM_MAX_BYTES = 4096 };

struct eeprom {
    avr_eeprom_t *unit;
    uint64_t armed_until;
    uint16_t address;
    uint8_t value;
    uint32_t writes_until_cut;
    uint8_t value_after_cut;
    uint32_t wear[EEPROM_MAX_BYTES];
    bool worn_out[EEPROM_MAX_BYTES];
};

void eeprom_attach(struct machine *m);
void eeprom_finish_write(struct machine *m);
void eeprom_lose_power(struct machine *m);

/* watchdog.c */

struct watchdog {
    avr_watchdog_t *unit;
    uint64_t fed_at, unlocked_until;
};

void watchdog_attach(struct machine *m);
void watchdog_reset(struct machine *m);
void watchdog_time_out(struct machine *m);
void watchdog_enter_interrupt(struct machine *m, unsigned vector);
