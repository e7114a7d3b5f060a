#include "hal/buttons.h"

#include "hal/host/services.h"

static uint8_t held, presses;

void buttons_restart(void)
{
    presses = 0;
}

void buttons_release_all(void)
{
    held = 0;
}

void fake_contact(enum button button, bool closed)
{
    uint8_t bit = 1 << button;
    if (closed) {
        presses |= bit & ~held;
        held |= bit;
    } else {
        held &= ~bit;
    }
}

uint8_t buttons_held(void)
{
    return held;
}

uint8_t buttons_take_presses(void)
{
    uint8_t taken = presses;
    presses = 0;
    return taken;
}
