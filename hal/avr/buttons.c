/* Samples the contacts every 2 ms and believes a level seen four times running. A false second
 * press would need a false release before it, and the two take 14 ms: longer than contacts
 * bounce. */
#include "hal/buttons.h"

#include "hal/avr/services.h"
#include <avr/interrupt.h>

enum { SAMPLE_COUNTS = 2 * CLOCK_COUNTS_PER_MS };

#define EACH_CONTACT(action)                                                                       \
    action(BUTTON_A, BOARD_BUTTON_A_PIN);                                                          \
    action(BUTTON_B, BOARD_BUTTON_B_PIN);                                                          \
    action(BUTTON_C, BOARD_BUTTON_C_PIN);                                                          \
    action(BUTTON_HINT, BOARD_BUTTON_HINT_PIN);                                                    \
    action(BUTTON_NEXT, BOARD_BUTTON_NEXT_PIN);                                                    \
    action(BUTTON_KEY, BOARD_KEY_PIN)

#define PULL_UP(button, ...) PIN_SET(__VA_ARGS__)
#define SAMPLE(button, ...)                                                                        \
    if (PIN_IS_LOW(__VA_ARGS__))                                                                   \
    closed |= _BV(button)

static uint8_t earlier[3];
static volatile uint8_t held;
static volatile uint8_t presses;

void buttons_start(void)
{
    EACH_CONTACT(PULL_UP);
    held = _BV(BUTTON_COUNT) - 1;
    CLOCK_TIMER(OCR, A) = SAMPLE_COUNTS;
    CLOCK_TIMER(TIMSK, ) = _BV(OCIE1A);
}

ISR(CLOCK_TIMER(TIMER, _COMPA_vect))
{
    /* From now, not from when it fell due: samples delayed by an LED frame must not bunch up. */
    CLOCK_TIMER(OCR, A) = CLOCK_TIMER(TCNT, ) + SAMPLE_COUNTS;
    WAKE_REGISTER |= WAKE_BIT;

    uint8_t closed = 0;
    EACH_CONTACT(SAMPLE);
    uint8_t always = closed & earlier[0] & earlier[1] & earlier[2];
    uint8_t ever = closed | earlier[0] | earlier[1] | earlier[2];
    earlier[2] = earlier[1];
    earlier[1] = earlier[0];
    earlier[0] = closed;

    uint8_t was_held = held;
    presses |= always & ~was_held;
    held = always | (was_held & ever);
}

uint8_t buttons_held(void)
{
    return held;
}

uint8_t buttons_take_presses(void)
{
    cli();
    uint8_t taken = presses;
    presses = 0;
    sei();
    return taken;
}
