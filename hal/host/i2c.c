/* The bus leads to the simulator's strict OLED model. It gets a transfer's bytes only at the end,
 * so that firmware which reuses them too early spoils the picture here as it would on a board. */
#include "hal/i2c.h"

#include "hal/host/services.h"
#include "sim/parts/oled.h"

enum { BYTE_US = 23, JAM_US = 10000, TICKS_PER_SECOND = 1000000, LONGEST_TRANSFER = 140 };

static struct oled oled;
static bool write_only;
static uint64_t earlier_runs_us; /* The module's time runs on through a reset. */

static const uint8_t *transfer; /* NULL when there is none. */
static uint8_t transfer_length, last_read;
static uint64_t ends_at;

static uint64_t module_time(void)
{
    return earlier_runs_us + fake.now_us;
}

static void power_module(void)
{
    if (oled.config.chip != OLED_NONE) {
        oled_power_on(&oled, module_time(), (uint32_t)module_time());
    }
}

void fake_oled_fit(enum fake_oled chip, uint8_t address)
{
    static const enum oled_chip chips[] = {[FAKE_NO_OLED] = OLED_NONE,
                                           [FAKE_SSD1306] = OLED_SSD1306,
                                           [FAKE_SH1106] = OLED_SH1106,
                                           [FAKE_WRITE_ONLY_SSD1306] = OLED_SSD1306};
    write_only = chip == FAKE_WRITE_ONLY_SSD1306;
    oled_init(&oled, &(struct oled_config){.chip = chips[chip], .address = address},
              TICKS_PER_SECOND);
    power_module();
}

bool fake_oled_is_lit(void)
{
    return oled_is_lit(&oled, module_time());
}

bool fake_oled_pixel(unsigned x, unsigned y)
{
    return oled_pixel(&oled, module_time(), x, y);
}

void i2c_restart(uint64_t ran_us, bool power_was_off)
{
    earlier_runs_us += ran_us;
    transfer = NULL;
    if (power_was_off) {
        oled_power_off(&oled);
        power_module();
    }
}

bool i2c_is_busy(void)
{
    return transfer != NULL;
}

uint64_t i2c_wakes_at(void)
{
    return i2c_is_busy() ? ends_at : UINT64_MAX;
}

void i2c_begin(const uint8_t *bytes, uint8_t length)
{
    fake_require(!i2c_is_busy(), "I2C transfers run one at a time");
    fake_require(length >= 2 && length <= LONGEST_TRANSFER, "an I2C transfer has 2-140 bytes");
    transfer = bytes;
    transfer_length = length;
    ends_at = fake.now_us + (fake.i2c_jammed ? JAM_US : length * BYTE_US);
}

void i2c_push(void)
{
    if (i2c_is_busy() && !fake.i2c_jammed && fake.now_us < ends_at) {
        fake.now_us = ends_at;
    }
}

static bool deliver(const uint8_t *bytes, uint8_t length)
{
    bool acknowledged =
        !(write_only && bytes[0] & I2C_READ) && oled_start(&oled, module_time(), bytes[0]);
    for (uint8_t i = 1; acknowledged && i < length; i++) {
        if (bytes[0] & I2C_READ) {
            last_read = oled_read(&oled);
        } else {
            acknowledged = oled_write(&oled, module_time(), bytes[i]);
        }
    }
    oled_stop(&oled);
    fake_require(oled.violations == 0, oled_violation_text(oled.last_violation));
    return acknowledged;
}

enum i2c_state i2c_poll(void)
{
    if (!i2c_is_busy()) {
        return I2C_DONE;
    }
    if (fake.now_us < ends_at) {
        return I2C_BUSY;
    }
    const uint8_t *bytes = transfer;
    transfer = NULL;
    return fake.i2c_jammed ? I2C_JAMMED : deliver(bytes, transfer_length) ? I2C_DONE : I2C_REFUSED;
}

uint8_t i2c_last_read(void)
{
    return last_read;
}
