/* Ends the program with a message. It is printed last, after a terminal view has closed. */
#pragma once

/* cppcheck does not understand _Noreturn. */
#define NORETURN __attribute__((noreturn))

enum { EXIT_USAGE = 2, EXIT_VIOLATION = 3 };

/* Call first in main(). */
void die_prepare(void);

NORETURN void die(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Dies with the cause in errno, as err() does. */
NORETURN void die_of_errno(const char *subject);
