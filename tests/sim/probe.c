/* Small experiments on the chip, for the simulator's tests. See probe.h. */
#include "tests/sim/probe.h"
#include "hal/avr/board.h"

#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <avr/wdt.h>
#include <util/delay.h>

#ifdef USART0_RX_vect
#define USART_RX_vect USART0_RX_vect
#endif

#define RESULTS ((volatile uint8_t *)PROBE_RESULTS)
#define TICKS   (*(volatile uint16_t *)PROBE_RESULTS)

ISR(CLOCK_TIMER(TIMER, _COMPA_vect))
{
    CLOCK_TIMER(OCR, A) = CLOCK_TIMER(TCNT, ) + 2 * CLOCK_COUNTS_PER_MS;
    TICKS++;
}

ISR(TIMER0_OVF_vect, ISR_NAKED)
{
    reti();
}

ISR(USART_RX_vect)
{
    RESULTS[1] = UDR0;
    RESULTS[0]++;
}

ISR(WDT_vect)
{
    RESULTS[0]++;
}

static void skip_over_adiw(void)
{
    uint16_t value = 5;
    __asm__ volatile("cpse r1, r1 \n adiw %0, 12 \n adiw %0, 1" : "+w"(value));
    RESULTS[0] = value;
    __asm__ volatile("sbrs r1, 0 \n adiw %0, 12 \n sbrc r1, 0 \n sbiw %0, 15 \n adiw %0, 1"
                     : "+w"(value));
    RESULTS[1] = value;
}

static void start_clock(void)
{
    CLOCK_TIMER(TCCR, B) = _BV(CS11) | _BV(CS10);
    CLOCK_TIMER(OCR, A) = 2 * CLOCK_COUNTS_PER_MS;
}

static void tick(void)
{
    start_clock();
    CLOCK_TIMER(TIMSK, ) = _BV(OCIE1A);
    sei();
}

static void sleep_after_sei(void)
{
    tick();
    cli();
    _delay_ms(3);
    __asm__ volatile("sei \n sleep \n cli");
    RESULTS[2] = TICKS;
}

static void late_timer_enable(void)
{
    start_clock();
    _delay_ms(3);
    CLOCK_TIMER(TIMSK, ) = _BV(OCIE1A);
    sei();
}

static uint8_t time_sei_to_cli(void)
{
    uint8_t before = TCNT0;
    __asm__ volatile("sei \n nop \n cli");
    return TCNT0 - before;
}

static void time_an_interrupt(void)
{
    TCCR0B = _BV(CS00);
    uint8_t without = time_sei_to_cli();
    TIMSK0 = _BV(TOIE0);
    _delay_us(100);
    RESULTS[0] = time_sei_to_cli() - without;
}

static __attribute__((noinline)) void inner_frame(void)
{
    volatile uint8_t frame[100];
    frame[0] = 1;
    RESULTS[0] = frame[0];
}

/* The inner frame crosses a page, so the half-written pointer lies far below the true one. */
static __attribute__((noinline)) void big_frame(void)
{
    volatile uint8_t frame[200];
    frame[0] = 1;
    inner_frame();
    RESULTS[0] = frame[0];
}

static void read_buttons(void)
{
    for (;;) {
        PIN_SET(BOARD_BUTTON_A_PIN);
        PIN_SET(BOARD_KEY_PIN);
        uint8_t closed = PIN_IS_LOW(BOARD_BUTTON_A_PIN);
        RESULTS[2] += closed != RESULTS[0];
        RESULTS[0] = closed;
        RESULTS[1] = PIN_IS_LOW(BOARD_KEY_PIN);
    }
}

/* U2X comes after the rate on purpose. */
static void start_serial(uint32_t baud)
{
    UBRR0 = (BOARD_CPU_HZ / 4 / baud - 1) / 2;
    UCSR0A = _BV(U2X0);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
}

static uint8_t get(void)
{
    loop_until_bit_is_set(UCSR0A, RXC0);
    return UDR0;
}

static void put(const char *text)
{
    while (*text) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *text++;
    }
}

static void poll_then_allow_interrupts(void)
{
    UCSR0B |= _BV(RXCIE0);
    for (uint8_t i = 0; i < 100; i++)
        get();
    sei();
}

static void overrun(void)
{
    _delay_ms(5);
    for (uint8_t i = 0; UCSR0A & _BV(RXC0); i += 2) {
        RESULTS[i + 1] = (UCSR0A & _BV(DOR0)) != 0;
        RESULTS[i] = UDR0;
    }
}

static void converse(void)
{
    for (;;)
        if (get() == '\n')
            put("one\r\n\r\nok\r\nafter\r\n");
}

static uint8_t twi(uint8_t control)
{
    TWCR = _BV(TWINT) | _BV(TWEN) | control;
    loop_until_bit_is_set(TWCR, TWINT);
    return TWSR;
}

static uint8_t twi_write(uint8_t byte)
{
    TWDR = byte;
    return twi(0);
}

static void talk_to_oled(void)
{
    volatile uint8_t *result = RESULTS;
    _delay_ms(101);
    TWBR = (BOARD_CPU_HZ / 400000 - 16) / 2;
    *result++ = twi(_BV(TWSTA));
    *result++ = twi_write(0x78);
    *result++ = twi_write(0x00);
    *result++ = twi(_BV(TWSTA));
    *result++ = twi_write(0x79);
    *result++ = twi(_BV(TWEA));
    *result++ = twi(0);
    *result++ = twi(_BV(TWSTA));
    *result++ = twi_write(0x7A);
    *result++ = twi_write(0x00);
    TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
    loop_until_bit_is_clear(TWCR, TWSTO);
    *result = TWSR;
}

static void recover_bus(void)
{
    while (PIN_IS_LOW(BOARD_SDA_PIN) && RESULTS[0] < 20) {
        PIN_DRIVE(BOARD_SCL_PIN);
        PIN_RELEASE(BOARD_SCL_PIN);
        RESULTS[0]++;
    }
}

static void write_cell(uint8_t address, uint8_t value, uint8_t mode)
{
    EEAR = address;
    EEDR = value;
    EECR = mode | _BV(EEMPE);
    EECR |= _BV(EEPE);
    loop_until_bit_is_clear(EECR, EEPE);
    RESULTS[0]++;
}

static void write_eeprom(void)
{
    write_cell(1, 0x11, 0);
    write_cell(2, 0x3C, 0);
    write_cell(2, 0x0F, _BV(EEPM1));
    EECR |= _BV(EERE);
    RESULTS[1] = EEDR;
}

static void set_watchdog(uint8_t mode)
{
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = mode;
}

static void feed_watchdog(void)
{
    set_watchdog(_BV(WDE) | _BV(WDP2) | _BV(WDP1));
    tick();
    for (;;) {
        wdt_reset();
        sleep_cpu();
    }
}

#if BOARD_PIEZO_TIMER == 2
enum { TOGGLE_ON_MATCH = _BV(COM2A0) | _BV(WGM21), COUNT_BY_64 = _BV(CS22) };
#else
enum { TOGGLE_ON_MATCH = _BV(COM1A0), COUNT_BY_64 = _BV(WGM12) | _BV(CS11) | _BV(CS10) };
#endif

/* The CPU's clock / 64 / 125, toggled, for an odd number of half waves. */
static void sound(void)
{
    PIN_DRIVE(BOARD_PIEZO_PIN);
    PIEZO_TIMER(TCCR, A) = TOGGLE_ON_MATCH;
    PIEZO_TIMER(OCR, A) = 124;
    PIEZO_TIMER(TCCR, B) = COUNT_BY_64;
    __builtin_avr_delay_cycles(8000UL * 41 + 4000);
    PIEZO_TIMER(TCCR, A) = 0;
    RESULTS[0] = PIN_OUTPUT(BOARD_PIEZO_PIN) & PIN_MASK(BOARD_PIEZO_PIN);
}

/* `sts` takes two cycles on every port. */
#define PULSE(cycles)                                                                              \
    __asm__ volatile("sts %0, %1 \n .rept %2 \n nop \n .endr \n sts %0, r1" ::"n"(                 \
                         _SFR_MEM_ADDR(PIN_OUTPUT(BOARD_LED_PIN))),                                \
                     "r"((uint8_t)PIN_MASK(BOARD_LED_PIN)), "n"((cycles)-2))

static void light_leds(void)
{
    PIN_DRIVE(BOARD_LED_PIN);
    _delay_us(300);
    for (uint8_t bit = 0; bit < 48; bit++) {
        if (bit >= 8 && bit < 16)
            PULSE(BOARD_CPU_HZ / 4000000 * 3);
        else
            PULSE(BOARD_CPU_HZ / 8000000 * 3);
        _delay_us(1);
    }
}

static void run(enum experiment experiment)
{
    // clang-format off
    switch (experiment) {
    case NOTHING: break;
    case SKIP_OVER_ADIW: skip_over_adiw(); break;
    case SLEEP_AFTER_SEI: sleep_after_sei(); break;
    case POLL_THEN_ALLOW_INTERRUPTS: poll_then_allow_interrupts(); break;
    case LATE_TIMER_ENABLE: late_timer_enable(); break;
    case TICK: tick(); break;
    case READ_STOPPED_TIMER: _delay_ms(1); TICKS = CLOCK_TIMER(TCNT, ); break;
    case TIME_AN_INTERRUPT: time_an_interrupt(); break;
    case BIG_FRAME: big_frame(); break;
    case WILD_WRITE: *(volatile uint8_t *)0xF000 = 1; break;
    case READ_BUTTONS: read_buttons(); break;
    case OVERRUN: overrun(); break;
    case TRANSMIT: put("0123456789"); break;
    case TRANSMIT_TOO_SLOWLY: start_serial(38400); put("0"); break;
    case TALK_TO_OLED: talk_to_oled(); break;
    case RECOVER_BUS: recover_bus(); break;
    case WRITE_EEPROM: write_eeprom(); break;
    case WATCHDOG_INTERRUPTS: set_watchdog(_BV(WDIE)); sei(); break;
    case WATCHDOG_INTERRUPT_THEN_RESET: set_watchdog(_BV(WDIE) | _BV(WDE)); break;
    case WATCHDOG_FED: feed_watchdog(); break;
    case SOUND: sound(); break;
    case LIGHT_LEDS: light_leds(); break;
    case CONVERSE: converse(); break;
    }
    // clang-format on
}

int main(void)
{
    if (GPIOR1 != NOTHING) {
        start_serial(BOARD_CONSOLE_BAUD);
        SMCR = _BV(SE);
        run(GPIOR1);
    }
    for (;;)
        sleep_cpu();
}
