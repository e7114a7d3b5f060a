/* The limits that this waveform meets, which suit every WS2812, WS2813 and SK6812 datasheet:
 *
 *                     ns          cycles at 16 MHz    at 8 MHz
 *   high for a 0      300..380    5                   3
 *   high for a 1      750         12                  6
 *   low after a 0     875 or more 15                  7 or more
 *   low after a 1     625 or more 10                  5 or more
 *   any low in a frame, at most 5,000: 80 cycles, or 40. Old LEDs latch soon after that.
 *
 * The assembly fixes every high. The work between its calls is C,
 * shared out so that no gap grows too long; the board tests measure every gap on every board. */
#include "hal/leds.h"

#include "hal/avr/serial_queues.h"
#include "hal/avr/services.h"
#include <avr/cpufunc.h>
#include <avr/interrupt.h>

enum {
    FAST = BOARD_CPU_HZ == 16000000,
    /* Leaves room for the input that arrives before the main loop reads again. */
    YIELD_AT_BYTES = SERIAL_QUEUE_BYTES - 16,
    NEVER_YIELD = 0xff,
    LATCH_COUNTS = CLOCK_COUNTS_PER_MS * 3 / 10 + 2,
};

static uint16_t last_frame_ended;

void leds_start(void)
{
    PIN_CLEAR(BOARD_LED_PIN);
    PIN_DRIVE(BOARD_LED_PIN);
}

struct wire {
    uint8_t high, low;   /* The port with the data pin set, and clear. */
    const uint8_t *next; /* The next byte to send. */
    // cppcheck-suppress unusedStructMember ; the assembly uses it
    uint8_t bits; /* What is left of the byte in hand, from the top. */
};

enum { SAME_BYTE, NEXT_BYTE };

/* `sts` takes two cycles on every port, where `out` cannot reach the Mega's port H. The figures are
 * the cycles since the rising edge when the instruction ends, for a 0 / a 1, at 16 MHz. At 8 MHz
 * the padding falls away. */
static ALWAYS_INLINE void send_bits(struct wire *wire, const uint8_t from, const uint8_t count)
{
    uint8_t left;
    // clang-format off
    __asm__ volatile(
        "   .macro pad cycles              \n"
        "   .rept \\cycles * %[fast] / 2   \n"
        "   rjmp .+0                       \n"
        "   .endr                          \n"
        "   .rept \\cycles * %[fast] & 1   \n"
        "   nop                            \n"
        "   .endr                          \n"
        "   .endm                          \n"
        "   .if %[from]                    \n"
        "   ld %[bits], %a[next]+          \n" /* 19 */
        "   .endif                         \n"
        "   ldi %[left], %[count]          \n" /* 20 */
        "1: sts %[port], %[high]           \n" /*  0 */
        "   pad 2                          \n" /*  2 */
        "   sbrs %[bits], 7                \n"
        "   sts %[port], %[low]            \n" /*  5, skipped or not: a 0 falls */
        "   lsl %[bits]                    \n" /*  6 */
        "   pad 4                          \n" /* 10 */
        "   sts %[port], %[low]            \n" /* 12: a 1 falls */
        "   dec %[left]                    \n" /* 13 */
        "   breq 2f                        \n" /* 14 */
        "   pad 2                          \n" /* 16 */
        "   brcc 1b                        \n" /* 18 / 17 */
        "   pad 1                          \n" /*    / 18 */
        "   rjmp 1b                        \n" /*    / 20 */
        "2:                                \n" /* 15, and the caller adds 2 or more */
        "   .purgem pad                    \n"
        : [bits] "+&r"(wire->bits), [left] "=&d"(left), [next] "+x"(wire->next)
        : [port] "n"(_SFR_MEM_ADDR(PIN_OUTPUT(BOARD_LED_PIN))), [high] "r"(wire->high),
          [low] "r"(wire->low), [from] "n"(from), [count] "n"(count), [fast] "n"(FAST)
        : "memory");
    // clang-format on
}

/* For a gap that has no work to fill it: without this the low after a 1 would be too short. */
static ALWAYS_INLINE void pad_gap(void)
{
    __builtin_avr_delay_cycles(2 * FAST);
}

/* Sends one byte, and around its halves takes a byte from the UART or gives it one. Returns true if
 * it took one and found at least `yield_at` waiting. */
static ALWAYS_INLINE bool send_byte_and_serve_port(struct wire *wire, uint8_t yield_at)
{
    /* The UART's flags and their enable bits have the same places in their registers. */
    uint8_t status = UCSR0A;
    if ((uint8_t)(status & UCSR0B & (_BV(RXC0) | _BV(UDRE0))) == 0) {
        send_bits(wire, NEXT_BYTE, 8);
    } else if (status & _BV(RXC0)) {
        uint8_t byte = serial_fetch(status);
        send_bits(wire, NEXT_BYTE, 4);
        uint8_t waiting = serial_make_room();
        send_bits(wire, SAME_BYTE, 4);
        serial_keep(byte, waiting);
        return waiting >= yield_at;
    } else {
        send_bits(wire, NEXT_BYTE, 4);
        serial_send_next();
        send_bits(wire, SAME_BYTE, 4);
    }
    return false;
}

NOINLINE bool leds_send(const struct led_frame *frame)
{
    const uint8_t *pixels = frame->pixels;
    const uint8_t *palette = (const uint8_t *)frame->palette;
    uint16_t left = frame->count;
    bool rgbw = frame->rgbw, whole = true;
    /* A queue that is half full already is waiting for an answer to end, not for this frame. */
    bool queue_is_read = (uint8_t)(serial_input.in - serial_input.out) < SERIAL_QUEUE_BYTES / 2;
    uint8_t yield_at = frame->yields && queue_is_read ? YIELD_AT_BYTES : NEVER_YIELD;
    // cppcheck-suppress variableScope ; it carries over from one LED to the next
    uint8_t pair = 0, first_of_pair = 0;

    cli();
    while ((uint16_t)(CLOCK_TIMER(TCNT, ) - last_frame_ended) < LATCH_COUNTS) {
        sei();
        _NOP();
        cli();
    }
    struct wire wire = {.low = PIN_OUTPUT(BOARD_LED_PIN) & ~PIN_MASK(BOARD_LED_PIN)};
    wire.high = wire.low | PIN_MASK(BOARD_LED_PIN);
    do {
        pair = __builtin_avr_swap(pair);
        if ((first_of_pair = ~first_of_pair)) {
            pair = *pixels++;
        }
        wire.next = palette + (uint8_t)((pair & 0x0f) * LEDS_PALETTE_STRIDE);
        send_bits(&wire, NEXT_BYTE, 8);
        if (send_byte_and_serve_port(&wire, yield_at)) {
            whole = false;
            left = 1;
        }
        pad_gap();
        send_bits(&wire, NEXT_BYTE, 8);
        if (rgbw) {
            pad_gap();
            send_bits(&wire, NEXT_BYTE, 8);
        }
    } while (--left != 0);
    last_frame_ended = CLOCK_TIMER(TCNT, );
    sei();
    return whole;
}
