/* A simulated exhibit: one board running an unmodified image, with its LEDs, OLED, buttons, piezo
 * and serial line. All that it reports is seen at the pins, apart from the CPU's own statistics.
 *
 * A run is repeatable: the same image, seed and calls give the same result, to the cycle. Machines
 * share nothing and hold no file or thread, so fork() takes a snapshot. Durations are microseconds
 * of simulated time and stamps are CPU cycles since machine_new(). Link with $(MACHINE_LIBRARY) and
 * $(MACHINE_LIBS) from sim/sim.mk. */
#pragma once
#include "sim/machine/board.h"
#include "sim/parts/leds.h"
#include "sim/parts/oled.h"
#include <stddef.h>

#define MS(count)      ((uint64_t)(count)*1000)
#define SECONDS(count) ((uint64_t)(count)*1000000)

struct machine;

/* Why the last call that returned NULL or false to report an error did so. */
const char *machine_error(void);

/* Making one */

struct machine_config {
    const struct board *board;
    const char *image;      /* Intel hex or ELF; NULL for erased flash. */
    const char *bootloader; /* If not NULL, it is loaded too and every reset enters it. */
    struct leds_config leds;
    struct oled_config oled;
    uint32_t seed; /* For all noise: RAM at power-on, bounce, faults. */
};

/* What the firmware expects out of the box: a strip of 60 GRB LEDs, and an SSD1306 at 0x3C. */
struct machine_config machine_default_config(const struct board *board, const char *image);

/* Powers a board with an erased EEPROM. It has not run yet. NULL if an image is refused. */
struct machine *machine_new(const struct machine_config *config);
void machine_free(struct machine *machine);

const struct machine_config *machine_config(const struct machine *machine);

/* Time */

uint64_t machine_cycle(const struct machine *machine);
uint64_t machine_us(const struct machine *machine);

/* Runs for `us`, and returns true if it ended early: by machine_stop(), or a planned power cut. */
bool machine_run(struct machine *machine, uint64_t us);

/* For hooks: ends machine_run() after the current instruction. */
void machine_stop(struct machine *machine);

/* Runs until `done` holds, asking at once and then every 100 us. False if the time runs out. */
bool machine_run_until(struct machine *machine, bool (*done)(struct machine *, void *),
                       void *context, uint64_t timeout_us);

/* Runs until the LEDs next latch a frame. False if the time runs out. */
bool machine_next_frame(struct machine *machine, uint64_t timeout_us);

/* Displays and sound */

const struct leds *machine_leds(const struct machine *machine);
const struct oled *machine_oled(const struct machine *machine);
bool machine_oled_pixel(const struct machine *machine, uint8_t x, uint8_t y);

/* The piezo's pitch, or 0 while it is silent. */
uint32_t machine_tone_hz(const struct machine *machine);

/* The serial line. What is sent joins a queue without limit, and arrives at the line's full rate as
 * the machine runs. What the board prints is kept until it is read. */

void machine_send(struct machine *machine, const void *bytes, size_t count);
void machine_type(struct machine *machine, const char *line); /* Adds a line feed. */
size_t machine_unsent(const struct machine *machine);

/* Takes up to `size` bytes of output, without running. */
size_t machine_receive(struct machine *machine, char *bytes, size_t size);
void machine_discard_output(struct machine *machine);

/* Runs until a whole line is there, and takes it, without its CR LF. NULL if the time runs out. The
 * text lasts until the next machine_read_line() or machine_ask(). */
const char *machine_read_line(struct machine *machine, uint64_t timeout_us);

/* Discards earlier output, types a line, and runs until `ok` or `error: ...`. Returns every line up
 * to and including that one, each ending in \n, or NULL if the time runs out. Narration that was
 * under way is part of it, so ask `stop` first. The text lasts as machine_read_line()'s does. */
const char *machine_ask(struct machine *machine, const char *line, uint64_t timeout_us);

/* Whether a line of output, without its line end, is the last of an answer. */
bool machine_ends_answer(const char *line);

/* Buttons and the key switch */

/* Closes or opens a contact, which bounces for `bounce_us` first. Left closed, it is stuck. */
void machine_set_contact(struct machine *machine, enum contact contact, bool closed,
                         uint64_t bounce_us);

/* Closes a contact for `us`, without bounce and without running: a glitch, or a timed press. */
void machine_pulse_contact(struct machine *machine, enum contact contact, uint64_t us);

/* Opens and closes it at random, for up to `longest_us` at a time, until it is next set. */
void machine_chatter(struct machine *machine, enum contact contact, uint64_t longest_us);

/* A clean press of 50 ms and a pause of 50 ms. It runs the machine. */
void machine_press(struct machine *machine, enum contact contact);

bool machine_contact_is_closed(const struct machine *machine, enum contact contact);

/* Resets and power */

/* The reset pin, as when a serial port is opened. RAM and the displays keep their contents. */
void machine_reset(struct machine *machine);

/* Power-off spoils an EEPROM write that is under way. Time still passes when the machine runs.
 * Power-on fills the RAM of the CPU and of the OLED with noise. */
void machine_power_off(struct machine *machine);
void machine_power_on(struct machine *machine);
bool machine_is_powered(const struct machine *machine);

/* The program stops in an endless loop, the next time that it has interrupts on. The loop ends with
 * a reset, or when an interrupt leads to address 0. */
void machine_hang(struct machine *machine, bool interrupts_on);

/* Faults of the displays */

enum { MACHINE_FOR_EVER = -1 };

/* Unplugging takes the OLED's power too, also in mid-transfer. */
void machine_plug_oled(struct machine *machine, bool plugged);
void machine_reset_oled(struct machine *machine);
void machine_scramble_oled(struct machine *machine);
void machine_scramble_leds(struct machine *machine);

/* Holds SDA low until the program has made `clocks` pulses on SCL itself, or MACHINE_FOR_EVER. 0
 * lets go. */
void machine_hold_sda(struct machine *machine, int clocks);
void machine_hold_scl(struct machine *machine, bool held);

/* Queues random bytes on the serial line, some with framing errors. */
void machine_send_noise(struct machine *machine, size_t count);

/* EEPROM */

size_t machine_eeprom_size(const struct machine *machine);
uint8_t *machine_eeprom(struct machine *machine);                   /* Live; may be written. */
const uint32_t *machine_eeprom_wear(const struct machine *machine); /* Writes, by cell. */
bool machine_eeprom_is_busy(const struct machine *machine);

/* From now on the cell keeps the value that it has. */
void machine_wear_out(struct machine *machine, uint16_t address);

/* The power fails in the `nth` write from now (1 is the next; 0 cancels), and leaves that cell
 * holding `value`. machine_run() returns there. */
void machine_cut_power_at_write(struct machine *machine, uint32_t nth, uint8_t value);

/* The file is the raw bytes. An empty one is erased, and one of any other size is refused. */
bool machine_load_eeprom(struct machine *machine, const char *path);
bool machine_save_eeprom(const struct machine *machine, const char *path);

/* Watching */

struct machine_stats {
    uint64_t cycles_asleep;
    uint32_t stack_peak;     /* Bytes. */
    uint32_t peak_milliamps; /* Of the LEDs, after any frame. */
    uint32_t watchdog_resets, watchdog_interrupts;
    uint32_t tones;
    uint64_t i2c_bytes; /* With addresses, control bytes and reads. */
    uint32_t i2c_transfers, i2c_refusals;
    uint32_t recovery_clocks;   /* Pulses that the program made on SCL itself. */
    uint32_t serial_bytes_lost; /* To overruns of the UART. */
    uint32_t eeprom_writes;
    uint32_t violations; /* Of any part's datasheet, and crashes. */
    char first_violation[160];
};

/* Live. Write to it to start a count again. */
struct machine_stats *machine_stats(struct machine *machine);

/* Whether the CPU has stopped on an invalid instruction or address. A reset revives it. */
bool machine_has_crashed(const struct machine *machine);

/* From a START to the next STOP or START. */
struct i2c_transfer {
    uint64_t start, end;
    uint32_t length;       /* With the address byte. */
    uint32_t pixel_bytes;  /* How many went to the OLED's RAM. */
    uint8_t first[8];      /* The first bytes, from the address on. */
    bool was_acknowledged; /* Every byte that was written. */
};

enum wire { WIRE_LEDS = CONTACT_COUNT, WIRE_PIEZO, WIRE_SDA, WIRE_SCL, WIRE_RX, WIRE_TX, WIRES };

/* Any may be NULL. A hook may look, inject a fault or call machine_stop(), but not run the machine,
 * reset it or switch its power. */
struct machine_hooks {
    void *context;
    void (*frame)(void *context, const struct leds *leds); /* Latched; see leds->frame. */
    void (*transfer)(void *context, const struct i2c_transfer *transfer);
    void (*output)(void *context, uint8_t byte); /* At the end of its stop bit. */
    void (*tone)(void *context, uint32_t hz);    /* The pitch changed; 0 is silence. */
    void (*violation)(void *context, const char *text);
    /* A contact or an `enum wire`. Edges of the buses come after their byte, so out of order. */
    void (*edge)(void *context, unsigned wire, uint64_t cycle, bool level);
    /* Before each instruction, with its byte address, for profiling. It slows the machine. */
    void (*instruction)(void *context, uint32_t address, uint16_t stack_pointer);
};

/* Replaces all hooks; NULL removes them. */
void machine_set_hooks(struct machine *machine, const struct machine_hooks *hooks);

/* The CPU's data space, by address: registers, I/O and RAM. For tests of the CPU, not pictures. */
uint8_t *machine_memory(struct machine *machine);

/* Serves gdb on 127.0.0.1. The CPU waits for it, and while gdb has it stopped machine_run() returns
 * early, with no time passed. The library prints its own remarks on standard output. */
bool machine_serve_gdb(struct machine *machine, uint16_t port);
