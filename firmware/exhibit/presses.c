#include "firmware/exhibit/presses.h"

#include "firmware/store/store.h"

/* Use strains a button. Rest relieves it, and so does a press of another at a human pace. */
enum {
    STRAIN_OF_PRESS = 2,
    STRAIN_OF_HELD_SECOND = 8,
    FAULTY_STRAIN = 200,
    REST_SECONDS = 2,
    HUMAN_PRESSES_A_SECOND = 12,
    CONTACTS = BUTTON_KEY + 1,
};

static struct wear {
    uint8_t strain;
    uint8_t seconds_at_rest;
} wear[CONTACTS];

/* A bit for each contact. */
static uint8_t waiting, ever_pressed, pressed_this_second;

/* Healthy presses, less HUMAN_PRESSES_A_SECOND for each second. */
static uint8_t haste;

static NOINLINE void collect(void)
{
    waiting |= buttons_take_presses();
    ever_pressed |= waiting;
    pressed_this_second |= waiting;
}

static NOINLINE void strain(struct wear *button, uint8_t amount)
{
    if (button->strain < FAULTY_STRAIN) {
        button->strain += amount;
    }
    button->seconds_at_rest = 0;
}

bool presses_is_faulty(enum button button)
{
    return wear[button].strain >= FAULTY_STRAIN;
}

void presses_excuse(enum button button)
{
    wear[button].strain = 0;
}

static void relieve_all_but(uint8_t spared)
{
    for (struct wear *button = wear; button < wear + BUTTON_COUNT; button++, spared >>= 1) {
        if (!(spared & 1) && button->strain < FAULTY_STRAIN) {
            button->strain = 0;
        }
    }
}

enum button presses_take(void)
{
    collect();
    for (uint8_t button = 0, bit = 1; waiting != 0; button++, bit <<= 1) {
        if (!(waiting & bit)) {
            continue;
        }
        waiting ^= bit;
        strain(&wear[button], STRAIN_OF_PRESS);
        if (button != BUTTON_KEY && !presses_is_faulty(button)) {
            /* Buttons that chatter together, as on a loose ground wire, must not excuse each other.
             */
            if (haste < HUMAN_PRESSES_A_SECOND) {
                relieve_all_but(bit | buttons_held());
            }
            haste += haste < 2 * HUMAN_PRESSES_A_SECOND;
            store_count(COUNTER_PRESSES + button);
            return button;
        }
    }
    return BUTTON_NONE;
}

void presses_count_second(void)
{
    haste = haste > HUMAN_PRESSES_A_SECOND ? haste - HUMAN_PRESSES_A_SECOND : 0;
    /* The key switch is meant to stay on. */
    uint8_t held_throughout = buttons_held() & ~(1 << BUTTON_KEY);
    collect();
    held_throughout &= ~pressed_this_second;
    pressed_this_second = 0;

    uint8_t bit = 1;
    for (struct wear *button = wear; button < wear + CONTACTS; button++, bit <<= 1) {
        if (held_throughout & bit) {
            strain(button, STRAIN_OF_HELD_SECOND);
            if (!(ever_pressed & bit)) {
                button->strain = FAULTY_STRAIN; /* It has been down since start-up. */
            }
        } else if (button->seconds_at_rest++ == REST_SECONDS) {
            button->strain = 0;
        }
    }
}
