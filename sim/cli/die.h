/* Ends the program with a message. It is printed last, after a terminal view has closed. */
#pragma once

enum { EXIT_USAGE = 2, EXIT_VIOLATION = 3 };

/* Call first in main(). */
void die_prepare(void);

_Noreturn void die(int status, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Dies with the cause in errno, as err() does. */
_Noreturn void die_of_errno(const char *subject);
