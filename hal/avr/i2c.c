#include "hal/i2c.h"

#include "hal/avr/services.h"
#include "hal/clock.h"
#include <avr/interrupt.h>
#include <util/delay.h>
#include <util/twi.h>

enum {
    PROCEED = _BV(TWINT) | _BV(TWEN) | _BV(TWIE),
    STOP = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO),
    TIME_LIMIT_MS = 10, /* The longest transfer takes 4. */
    RECOVERY_CLOCKS = 9,
};

static const uint8_t *volatile next;
static volatile uint8_t left;
static volatile uint8_t upcoming; /* The next byte to write, or the last one read. */
static volatile enum i2c_state outcome;
static uint16_t deadline_ms;

static NOINLINE void half_clock(void)
{
    _delay_us(5);
}

/* The lines are open drain: never driven high. */
#define PULL_LOW(...) (PIN_CLEAR(__VA_ARGS__), PIN_DRIVE(__VA_ARGS__), half_clock())
#define LET_RISE(...) (PIN_RELEASE(__VA_ARGS__), PIN_SET(__VA_ARGS__), half_clock())

/* Also frees the bus: a device that was cut off in mid-byte holds SDA until it gets its clocks. The
 * pull-ups left on keep the lines high, and so quick to refuse, when no display is fitted. */
void i2c_start(void)
{
    TWCR = 0;
    TWSR = 0;
    TWBR = (BOARD_CPU_HZ / 400000 - 16) / 2;
    LET_RISE(BOARD_SCL_PIN);
    LET_RISE(BOARD_SDA_PIN);
    /* No more than it takes: after eight more, the device would hold SDA again to acknowledge. */
    for (uint8_t clock = 0; clock < RECOVERY_CLOCKS && PIN_IS_LOW(BOARD_SDA_PIN); clock++) {
        PULL_LOW(BOARD_SCL_PIN);
        LET_RISE(BOARD_SCL_PIN);
    }
    /* A start and a stop, with no clock between, end whatever a device took to be under way. */
    PULL_LOW(BOARD_SDA_PIN);
    LET_RISE(BOARD_SDA_PIN);
}

void i2c_begin(const uint8_t *bytes, uint8_t length)
{
    deadline_ms = clock_ms() + TIME_LIMIT_MS;
    upcoming = *bytes;
    next = bytes + 1;
    left = length;
    TWCR = PROCEED | _BV(TWSTA);
}

/* The byte was fetched beforehand, and the next is fetched while this one is on the bus. */
static ALWAYS_INLINE void send_next(uint8_t control)
{
    TWDR = upcoming;
    TWCR = control;
    upcoming = *next++;
    left--;
}

/* The bus stands still until TWCR is written, so the common case comes first. */
ISR(TWI_vect)
{
    uint8_t status = TWSR;
    if (status == TW_MT_DATA_ACK || status == TW_MT_SLA_ACK || status == TW_START) {
        if (left != 0) {
            send_next(PROCEED);
            return;
        }
    } else if (status == TW_MR_SLA_ACK || status == TW_MR_DATA_ACK) {
        TWCR = --left != 0 ? PROCEED | _BV(TWEA) : PROCEED;
        return;
    } else if (status == TW_MR_DATA_NACK) {
        upcoming = TWDR;
    } else {
        outcome = status == TW_MT_ARB_LOST || status == TW_BUS_ERROR ? I2C_JAMMED : I2C_REFUSED;
    }
    TWCR = STOP;
    WAKE_REGISTER |= WAKE_BIT;
}

void i2c_push(void)
{
    cli();
    bool under_way = (TWCR & (_BV(TWIE) | _BV(TWSTA))) == _BV(TWIE);
    if (under_way) {
        TWCR = _BV(TWEN);
    }
    sei();
    if (!under_way) {
        return;
    }
    /* Polls for 255 turns at most, some five bytes' time, and leaves anything unusual and the end
     * of the transfer to the interrupt. */
    for (uint8_t patience = UINT8_MAX; left != 0 && patience != 0; patience--) {
        if (TWCR & _BV(TWINT)) {
            if (TWSR != TW_MT_DATA_ACK) {
                break;
            }
            send_next(PROCEED & ~_BV(TWIE));
            patience = UINT8_MAX;
        }
    }
    TWCR = _BV(TWEN) | _BV(TWIE);
}

enum i2c_state i2c_poll(void)
{
    uint8_t control = TWCR;
    if (control & (_BV(TWIE) | _BV(TWSTO))) {
        if (!clock_reached(deadline_ms)) {
            /* No interrupt tells when a stop condition is over, so stay awake for it. */
            if (control & _BV(TWSTO)) {
                WAKE_REGISTER |= WAKE_BIT;
            }
            return I2C_BUSY;
        }
        outcome = I2C_JAMMED;
    }
    enum i2c_state state = outcome;
    if (state == I2C_JAMMED) {
        i2c_start();
    }
    outcome = I2C_DONE;
    return state;
}

uint8_t i2c_last_read(void)
{
    return upcoming;
}
