/* What makes a part of the library a native module. packager/link.py says how the parts fit. */
#include "py/dynruntime.h"

enum { MOST_WORDS = 12, MOST_PARTS_IN_LINE = 8 };

typedef uintptr_t word;
/* Every export takes integers and pointers alone, and may be passed more than it takes. */
typedef int32_t (*export)(word, word, word, word, word, word, word, word, word, word, word, word);

extern const char image[];
extern const export exports[];

/* Where this part lies, and then the parts that it builds on, which Python fills in. */
word line[MOST_PARTS_IN_LINE];

/* The loader mends whole words only, so no instruction may hold these addresses. */
static const mp_fun_table_t *volatile runtime = &mp_fun_table;
static const uint16_t *volatile qstrs = mp_native_qstr_table;
word *volatile line_address = line;
#define mp_fun_table (*runtime)
#define mp_native_qstr_table qstrs

/* The address of a buffer, or else an integer. */
static word to_word(mp_obj_t value) {
  return runtime->native_from_obj(value, MP_NATIVE_TYPE_PTR);
}

static int starts_at_even_word(size_t place) {
#ifdef __riscv
  return place >= 8;
#else
  (void)place;
  return 1;
#endif
}

/* A tuple holds the halves of a 64-bit integer. A list ends in room for its items' addresses. */
__attribute__((weak)) mp_obj_t invoke(export function, size_t count, const mp_obj_t *values) {
  word w[MOST_WORDS];
  size_t place = 0;
  for (const mp_obj_t *value = values; value < values + count; value++) {
    const mp_obj_type_t *type = mp_obj_get_type(*value);
    if (type == &mp_type_tuple) {
      const mp_obj_tuple_t *halves = MP_OBJ_TO_PTR(*value);
      if (starts_at_even_word(place)) place += place % 2;
      w[place++] = to_word(halves->items[0]);
      w[place++] = to_word(halves->items[1]);
    } else if (type == &mp_type_list) {
      const mp_obj_list_t *list = MP_OBJ_TO_PTR(*value);
      word *addresses = (word *)to_word(list->items[list->len - 1]);
      for (size_t at = 0; at + 1 < list->len; at++) addresses[at] = to_word(list->items[at]);
      w[place++] = (word)addresses;
    } else {
      w[place++] = to_word(*value);
    }
  }
  return MP_OBJ_NEW_SMALL_INT(
      function(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11]));
}

/* call(index, arguments) gives the status. */
static mp_obj_t call(mp_obj_t self, size_t count, size_t keywords, const mp_obj_t *given) {
  (void)self, (void)count, (void)keywords;
  const mp_obj_tuple_t *arguments = MP_OBJ_TO_PTR(given[1]);
  return invoke(exports[to_word(given[0])], arguments->len, arguments->items);
}

mp_obj_t mpy_init(mp_obj_fun_bc_t *self, size_t count, size_t keywords, mp_obj_t *given) {
  (void)count, (void)keywords, (void)given;
  MP_DYNRUNTIME_INIT_ENTRY
  line_address[0] = (word)image;
  mp_store_global(MP_QSTR_line, mp_obj_new_bytearray_by_ref(sizeof line, line_address));
  mp_store_global(MP_QSTR_call, MP_DYNRUNTIME_MAKE_FUNCTION(call));
  MP_DYNRUNTIME_INIT_EXIT
}
