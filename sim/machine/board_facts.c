/* Compiled once for each board, with its BOARD_FILE, BOARD_NAME and BOARD_SYMBOL. */
#include "sim/machine/board.h"

// clang-format off
#define PIN(port, bit) {#port[0], bit}
// clang-format on
#include BOARD_FILE

#define QUOTE(word)    #word
#define TEXT_OF(macro) QUOTE(macro)

const struct board BOARD_SYMBOL = {
    .name = BOARD_NAME,
    .mcu = TEXT_OF(BOARD_MCU),
    .cpu_hz = BOARD_CPU_HZ,
    .flash_bytes = BOARD_FLASH_BYTES,
    .ram_bytes = BOARD_RAM_BYTES,
    .console_baud = BOARD_CONSOLE_BAUD,
    .watchdog_resets = BOARD_WATCHDOG_RESET,
    .piezo_timer = BOARD_PIEZO_TIMER,
    .contacts = {BOARD_BUTTON_A_PIN, BOARD_BUTTON_B_PIN, BOARD_BUTTON_C_PIN, BOARD_BUTTON_HINT_PIN,
                 BOARD_BUTTON_NEXT_PIN, BOARD_KEY_PIN},
    .leds = BOARD_LED_PIN,
    .piezo = BOARD_PIEZO_PIN,
    .sda = BOARD_SDA_PIN,
    .scl = BOARD_SCL_PIN,
};
