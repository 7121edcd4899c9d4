/* Rust's routines for copying, clearing and dividing take 1.6 KiB. They are weak, so these replace them. */
#include <stddef.h>
#include <stdint.h>

typedef uint32_t __attribute__((may_alias)) any_word;

void __aeabi_memcpy(void *to, const void *from, size_t size) {
  for (size_t at = 0; at < size; at++) ((char *)to)[at] = ((const char *)from)[at];
}

void __aeabi_memcpy4(void *to, const void *from, size_t size) {
  size_t words = size / 4;
  for (size_t at = 0; at < words; at++) ((any_word *)to)[at] = ((const any_word *)from)[at];
  __aeabi_memcpy((any_word *)to + words, (const any_word *)from + words, size % 4);
}

void *memcpy(void *to, const void *from, size_t size) {
  __aeabi_memcpy(to, from, size);
  return to;
}

void *memset(void *to, int byte, size_t size) {
  while (size > 0) ((char *)to)[--size] = (char)byte;
  return to;
}

/* Every search clears the scratch, so this one goes by words where it can. */
void __aeabi_memclr(void *to, size_t size) {
  size_t words = (uintptr_t)to % 4 == 0 ? size / 4 : 0;
  memset((any_word *)to + words, 0, size - 4 * words);
  while (words > 0) ((any_word *)to)[--words] = 0;
}

void __aeabi_memcpy8(void *, const void *, size_t) __attribute__((alias("__aeabi_memcpy4")));
void __aeabi_memclr4(void *, size_t) __attribute__((alias("__aeabi_memclr")));
void __aeabi_memclr8(void *, size_t) __attribute__((alias("__aeabi_memclr")));

/* Long division. The ABI wants the quotient in the low word, and the remainder in the high one. */
uint64_t __aeabi_uidivmod(uint32_t rest, uint32_t divisor) {
  uint32_t quotient = 0, bit = 1;
  while (divisor != 0 && divisor <= rest / 2) divisor *= 2, bit *= 2;
  for (; bit != 0; divisor /= 2, bit /= 2) {
    if (rest >= divisor) rest -= divisor, quotient |= bit;
  }
  return (uint64_t)rest << 32 | quotient;
}

uint64_t __aeabi_uidiv(uint32_t, uint32_t) __attribute__((alias("__aeabi_uidivmod")));
