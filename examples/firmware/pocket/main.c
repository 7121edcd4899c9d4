/* Word Morph over a UART, with puzzles, hints, undo and a save after every change. */
#include "board.h"
#include "lexicade.h"
#include "store.h"
#include "table.h"
#include "terminal.h"

typedef struct {
  lexicade_words words;
  lexicade_solver solver;
  lexicade_morph game;
  store saves;
  /* Scratch keeps nothing between calls, so a save borrows it. */
  uint32_t scratch[(TABLE_SCRATCH_LEAST + 3) / 4];
} pocket;

_Static_assert(TABLE_SCRATCH_LEAST >= LARGEST_SAVE, "a save must fit in the scratch");

static lexicade_status set_up(pocket *device) {
  /* The table was made by this build, so it needs no verifying. */
  lexicade_status status = lexicade_words_trusted(&device->words, table, TABLE_SIZE);
  if (status != LEXICADE_OK) return status;
  status = lexicade_solver_init(&device->solver, &device->words, device->scratch, sizeof device->scratch);
  return status != LEXICADE_OK ? status : lexicade_morph_init(&device->game, NULL);
}

static lexicade_status load(void *game, const void *bytes, size_t size) {
  return lexicade_morph_load(game, bytes, size);
}

static lexicade_status save(pocket *device) {
  size_t size;
  lexicade_status status = lexicade_morph_save(&device->game, device->scratch, LARGEST_SAVE, &size);
  if (status == LEXICADE_OK) store_append(&device->saves, device->scratch, size);
  return status;
}

static lexicade_status begin(pocket *device, uint32_t length) {
  lexicade_puzzle_spec spec = {.length = length};
  lexicade_puzzle puzzle;
  uint32_t seed = board_random() >> 1;
  print_number("Seed ", (int32_t)seed);
  print("\n");
  lexicade_status status = lexicade_solver_puzzle(&device->solver, &spec, seed, &puzzle);
  return status != LEXICADE_OK ? status : lexicade_morph_begin_puzzle(&device->game, &device->words, &puzzle);
}

static lexicade_status hint(pocket *device) {
  lexicade_word word;
  lexicade_status status = lexicade_morph_hint(&device->game, &device->solver, &word);
  if (status != LEXICADE_OK) return status;
  print("Hint: ");
  print(word.text);
  print("\n");
  return LEXICADE_OK;
}

static lexicade_status obey(pocket *device, const char *line) {
  char key = line[1] == '\0' ? line[0] : '\0';
  if (key == '4' || key == '5') return begin(device, (uint32_t)(key - '0'));
  if (key == '?') return hint(device);
  if (key == '-') return lexicade_morph_undo(&device->game);
  return lexicade_morph_play(&device->game, &device->words, line);
}

static void show(const lexicade_morph *game) {
  lexicade_morph_state state;
  if (lexicade_morph_get_state(game, &state) != LEXICADE_OK) return;
  if (state.is_over) {
    if (state.status == LEXICADE_ROUND_WON) print("You made it! ");
    if (state.status == LEXICADE_ROUND_LOST) print("Out of moves. ");
    print_number("Total ", state.total);
    print(". Type 4 or 5 for a puzzle.\n");
    return;
  }
  print(state.current.text);
  print(" to ");
  print(state.target.text);
  print_number(", par ", (int32_t)state.par);
  print_number(", moves ", (int32_t)state.moves);
  print_number(", score ", state.score);
  print("\n");
}

/* lexicade_status_message has a sentence for every status, if there is flash to spare. */
static void explain(lexicade_status status) {
  switch (status) {
    case LEXICADE_ERROR_NOT_ONE_WORD:
    case LEXICADE_ERROR_BAD_CHARACTER:
    case LEXICADE_ERROR_TOO_LONG:
    case LEXICADE_ERROR_EMPTY:
    case LEXICADE_ERROR_UNKNOWN_WORD:
    case LEXICADE_ERROR_AVOIDED_WORD: print("Not a word of this game"); break;
    case LEXICADE_ERROR_WRONG_LENGTH:
    case LEXICADE_ERROR_SAME_WORD:
    case LEXICADE_ERROR_NOT_ONE_LETTER: print("Change exactly one letter"); break;
    case LEXICADE_ERROR_ROUND_OVER: print("No round is under way"); break;
    case LEXICADE_ERROR_NOTHING_TO_UNDO: print("Nothing to undo"); break;
    case LEXICADE_ERROR_NO_HINT: print("No hint from here"); break;
    default: print_number("Error ", (int32_t)status);
  }
  print(".\n");
}

int main(void) {
  static pocket device;
  lexicade_status status = set_up(&device);
  if (status != LEXICADE_OK) {
    explain(status);
    return 1;
  }
  store_open(&device.saves, load, &device.game);
  print("\nWORD MORPH. Change one letter at a time. ? hints, and - undoes.\n");
  for (;;) {
    char line[12];
    show(&device.game);
    print("> ");
    read_line(line, sizeof line);
    status = obey(&device, line);
    if (status == LEXICADE_OK) status = save(&device);
    if (status != LEXICADE_OK) explain(status);
  }
}
