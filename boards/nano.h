/* Arduino Nano, with the bootloader sold since 2018. */
#pragma once
#include "boards/pinouts/atmega328p.h"

#define BOARD_CPU_HZ          16000000
#define BOARD_FLASH_BYTES     30720 /* What the bootloader leaves for the program. */
#define BOARD_CONSOLE_BAUD    115200
#define BOARD_BOOTLOADER      optiboot
#define BOARD_UPLOAD_PROTOCOL arduino
#define BOARD_UPLOAD_BAUD     115200
#define BOARD_WATCHDOG_RESET  1 /* Optiboot stops the watchdog. */
