/* Turns the facts of the chosen board into registers. */
#pragma once
#include <avr/io.h>

#define PIN(port, bit) port, bit
#include BOARD_FILE

#define PASTE_(a, b, c) a##b##c
#define PASTE(a, b, c)  PASTE_(a, b, c)

#define PIN_REGISTER_(kind, port, bit) kind##port
#define PIN_MASK_(port, bit)           (1 << (bit))

/* Each takes a BOARD_..._PIN. */
#define PIN_OUTPUT(...)    PIN_REGISTER_(PORT, __VA_ARGS__)
#define PIN_DIRECTION(...) PIN_REGISTER_(DDR, __VA_ARGS__)
#define PIN_INPUT(...)     PIN_REGISTER_(PIN, __VA_ARGS__)
#define PIN_MASK(...)      PIN_MASK_(__VA_ARGS__)

#define PIN_SET(...)     (PIN_OUTPUT(__VA_ARGS__) |= PIN_MASK(__VA_ARGS__))
#define PIN_CLEAR(...)   (PIN_OUTPUT(__VA_ARGS__) &= ~PIN_MASK(__VA_ARGS__))
#define PIN_DRIVE(...)   (PIN_DIRECTION(__VA_ARGS__) |= PIN_MASK(__VA_ARGS__))
#define PIN_RELEASE(...) (PIN_DIRECTION(__VA_ARGS__) &= ~PIN_MASK(__VA_ARGS__))
#define PIN_IS_LOW(...)  (!(PIN_INPUT(__VA_ARGS__) & PIN_MASK(__VA_ARGS__)))

/* CLOCK_TIMER(TCCR, A) is TCCR1A where the clock is timer 1. */
#define CLOCK_TIMER(prefix, suffix) PASTE(prefix, BOARD_CLOCK_TIMER, suffix)
#define PIEZO_TIMER(prefix, suffix) PASTE(prefix, BOARD_PIEZO_TIMER, suffix)

_Static_assert(BOARD_CPU_HZ == 8000000 || BOARD_CPU_HZ == 16000000,
               "the LED waveform is counted for 8 and 16 MHz");

/* <util/delay.h> reads the clock from here. */
#undef F_CPU
#define F_CPU BOARD_CPU_HZ

enum { CLOCK_COUNTS_PER_MS = BOARD_CPU_HZ / 64 / 1000 };
