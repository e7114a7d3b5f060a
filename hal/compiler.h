/* What portable code needs to tell the compiler. */
#pragma once

#ifdef __AVR__
/* Constant data that stays in flash. Plain `const` data would be copied to RAM. */
#define FLASH __flash
/* Data that start-up leaves alone: noise after power-on, and as it was after a reset. */
#define KEPT_OVER_RESET __attribute__((section(".noinit")))
#else
#define FLASH
#define KEPT_OVER_RESET __attribute__((section("kept_over_reset")))
#endif

/* A string literal in flash, for use inside a function. */
#define TEXT(literal)                                                                              \
    (__extension__({                                                                               \
        static const FLASH char text_[] = literal;                                                 \
        &text_[0];                                                                                 \
    }))

/* On an enum: one byte, not an int. On a struct: no padding on the host either. */
#define PACKED __attribute__((packed))

/* Where avr-gcc's own choice costs flash, stack or a deadline. */
#define NOINLINE      __attribute__((noinline))
#define ALWAYS_INLINE __attribute__((always_inline)) inline

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
