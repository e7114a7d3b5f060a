/* The ATmega2560 as the Mega wires it. Each reader defines PIN(port, bit). */
#pragma once

#define BOARD_MCU       atmega2560
#define BOARD_RAM_BYTES 8192

/* Any 16-bit timer, and the timer whose output A is the piezo's pin. */
#define BOARD_CLOCK_TIMER 3
#define BOARD_PIEZO_TIMER 1

#define BOARD_BUTTON_A_PIN    PIN(E, 4) /* D2 */
#define BOARD_BUTTON_B_PIN    PIN(E, 5) /* D3 */
#define BOARD_BUTTON_C_PIN    PIN(G, 5) /* D4 */
#define BOARD_BUTTON_HINT_PIN PIN(E, 3) /* D5 */
#define BOARD_LED_PIN         PIN(H, 3) /* D6 */
#define BOARD_BUTTON_NEXT_PIN PIN(H, 4) /* D7 */
#define BOARD_KEY_PIN         PIN(H, 5) /* D8 */
#define BOARD_PIEZO_PIN       PIN(B, 5) /* D11 */
#define BOARD_SDA_PIN         PIN(D, 1) /* D20 */
#define BOARD_SCL_PIN         PIN(D, 0) /* D21 */
