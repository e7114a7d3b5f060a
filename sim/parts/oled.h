/* A 128x64 OLED module with an SSD1306 or SH1106 controller, as its I2C bus and a viewer see it.
 *
 * The model keeps to the datasheets and forgives nothing: RAM is random at power-on, the chip is
 * deaf for 100 ms after it, and the panel lights 100 ms after command AF, if its charge pump runs.
 * Times are ticks of a clock of the caller's choice. The caller owns the state. Freestanding C. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum {
    OLED_WIDTH = 128,
    OLED_HEIGHT = 64,
    OLED_PAGES = 8,
    OLED_RAM_COLUMNS = 132, /* An SSD1306 uses the first 128. */
    OLED_YELLOW_ROWS = 16,
    OLED_MAX_BUS_HZ = 400000
};

enum oled_chip { OLED_NONE, OLED_SSD1306, OLED_SH1106 };
enum oled_ink { OLED_WHITE, OLED_YELLOW, OLED_BLUE };

enum oled_violation {
    OLED_FINE,
    OLED_BAD_CONTROL_BYTE,
    OLED_UNLISTED_COMMAND,
    OLED_BAD_ARGUMENT,
    OLED_DATA_INSIDE_COMMAND
};

struct oled_config {
    enum oled_chip chip;
    uint8_t address;  /* 0x3C or 0x3D. */
    bool two_colour;  /* Yellow and blue glass. */
    bool upside_down; /* Mounted so that A0 C0 reads upright, in place of A1 C8. */
};

/* All that a reset restores. */
struct oled_registers {
    uint8_t page, column;
    uint8_t addressing, first_page, last_page, first_column, last_column;
    uint8_t start_line, offset, last_row, com_pins, contrast;
    bool on, pump_enabled, pump_running, segments_reversed, rows_reversed, inverse, all_lit;
    bool scrolling, modifying;
    uint8_t modify_column;
    uint8_t command[7], command_length; /* A command may span transfers. */
};

struct oled {
    /* For the caller to read. */
    struct oled_config config;
    struct oled_registers registers;
    uint32_t data_bytes; /* Written to RAM. */
    uint32_t violations;
    enum oled_violation last_violation;
    uint8_t offending_byte;

    /* Private. */
    uint8_t ram[OLED_PAGES][OLED_RAM_COLUMNS];
    uint32_t settle_ticks;
    uint64_t listens_at, lights_at;
    bool powered, selected, expects_control, single_byte, is_data;
    uint8_t read_latch;
};

/* Makes a module that has no power yet. */
void oled_init(struct oled *oled, const struct oled_config *config, uint32_t ticks_per_second);

void oled_power_on(struct oled *oled, uint64_t now, uint32_t seed);
void oled_power_off(struct oled *oled);

/* Resets the controller alone: the registers are lost and RAM is kept. */
void oled_reset(struct oled *oled);

/* Noise on the bus: random RAM and random values in the registers that shape the picture. */
void oled_scramble(struct oled *oled, uint32_t seed);

/* The bus. oled_start() takes the byte after a START, the address with the read bit. It and
 * oled_write() return whether the chip acknowledged. An SSD1306 reads as its status byte only; an
 * SH1106 gives RAM, after one dummy byte, if the last control byte announced data. */
bool oled_start(struct oled *oled, uint64_t now, uint8_t address_byte);
bool oled_write(struct oled *oled, uint64_t now, uint8_t byte);
uint8_t oled_read(struct oled *oled);
void oled_stop(struct oled *oled);

/* Whether the panel is driven at all. */
bool oled_is_lit(const struct oled *oled, uint64_t now);

/* Whether a viewer sees light at x, y, counted from the top left of the module as mounted. */
bool oled_pixel(const struct oled *oled, uint64_t now, uint8_t x, uint8_t y);

/* The colour of the glass in row y, as mounted. */
enum oled_ink oled_ink(const struct oled *oled, uint8_t y);

const char *oled_violation_text(enum oled_violation violation);
