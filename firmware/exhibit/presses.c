#include "firmware/exhibit/presses.h"

#include "firmware/store/store.h"

/* Use strains a button, and rest or a press of another relieves it. */
enum {
    STRAIN_OF_PRESS = 3, /* Every press then relieves all the buttons by 1. */
    STRAIN_OF_HELD_SECOND = 8,
    FAULTY_STRAIN = 200,
    REST_SECONDS = 2,
    CONTACTS = BUTTON_KEY + 1,
};

static struct wear {
    uint8_t strain;
    uint8_t seconds_at_rest;
} wear[CONTACTS];

/* A bit for each button. */
static uint8_t waiting, ever_pressed;

static NOINLINE void collect(void)
{
    waiting |= buttons_take_presses();
    ever_pressed |= waiting;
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

enum button presses_take(void)
{
    collect();
    for (uint8_t button = 0, bit = 1; button < CONTACTS; button++, bit <<= 1) {
        if (waiting & bit) {
            waiting ^= bit;
            strain(&wear[button], STRAIN_OF_PRESS);
            if (button != BUTTON_KEY && !presses_is_faulty(button)) {
                for (struct wear *each = wear; each < wear + BUTTON_COUNT; each++) {
                    each->strain -= each->strain != 0 && each->strain < FAULTY_STRAIN;
                }
                store_count(COUNTER_PRESSES + button);
                return button;
            }
        }
    }
    return BUTTON_NONE;
}

void presses_count_second(void)
{
    /* The key switch is meant to stay on. */
    uint8_t held = buttons_held() & ~(1 << BUTTON_KEY);
    collect();
    uint8_t pressed_before = ever_pressed;
    for (struct wear *button = wear; button < wear + CONTACTS;
         button++, held >>= 1, pressed_before >>= 1) {
        if (held & 1) {
            strain(button, STRAIN_OF_HELD_SECOND);
            if (!(pressed_before & 1)) {
                button->strain = FAULTY_STRAIN; /* It has been down since start-up. */
            }
        } else if (button->seconds_at_rest++ == REST_SECONDS) {
            button->strain = 0;
        }
    }
}
