/* Calls the library, memcpy, and the helpers for doubles and long division. It is only linked. */
#include <lexicade.h>

void *memcpy(void *to, const void *from, size_t size);
lexicade_hidden game, copy;
volatile double number;
volatile uint64_t count;

void _start(void) {
  lexicade_hidden_init(&game, NULL);
  lexicade_hidden_hide(&game, "The elf was small", "eel");
  memcpy(&copy, &game, (size_t)(count / count));
  number *= number;
}
