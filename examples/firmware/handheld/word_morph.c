/* Word Morph: left and right choose a letter, up and down dial it, and OK plays the word. */
#include "games.h"
#include "screen.h"

enum { SHOWN_STEPS = 3, DIAL_ROW = 5, WORD_COLUMN = 8 };

typedef struct {
  handheld *device;
  uint32_t seed;
  lexicade_morph_state state;
  /* The next move. The screen is ASCII, so a letter is one byte. */
  lexicade_word dialled;
  int place;
} morph_round;

static bool is_changed(const morph_round *round) {
  int32_t distance = 0;
  lexicade_word_distance(round->dialled.text, round->state.current.text, &distance);
  return distance != 0;
}

static screen heading(const morph_round *round) {
  screen frame = {0};
  pen at = {&frame, 0, 0};
  pen_word(&at, round->state.start.text);
  pen_text(&at, " to ");
  pen_word(&at, round->state.target.text);
  pen_number(&at, " par ", (int32_t)round->state.par);
  at = (pen){&frame, 1, 0};
  pen_number(&at, "Moves ", (int32_t)round->state.moves);
  pen_number(&at, "  Score ", round->state.score);
  return frame;
}

static void draw_last_steps(const morph_round *round, screen *frame) {
  lexicade_word ladder[LEXICADE_MAX_MOVES + 1];
  size_t count = 0;
  lexicade_morph_ladder(&round->device->morph, ladder, LEXICADE_MAX_MOVES + 1, &count);
  for (int row = DIAL_ROW - 1; row >= DIAL_ROW - SHOWN_STEPS && count > 0; row--) {
    pen_word(&(pen){frame, row, WORD_COLUMN}, ladder[--count].text);
  }
}

static button ask_for_move(const morph_round *round) {
  screen frame = heading(round);
  draw_last_steps(round, &frame);
  pen_word(&(pen){&frame, DIAL_ROW, WORD_COLUMN}, round->dialled.text);
  frame.cells[DIAL_ROW][WORD_COLUMN + round->place].is_inverse = true;
  pen_text(&(pen){&frame, 7, 0}, is_changed(round) ? "OK plays the word" : "OK: hint, undo, quit");
  return screen_ask(&frame);
}

static void dial(morph_round *round, int step) {
  const char *alphabet = round->device->alphabet;
  char *letter = &round->dialled.text[round->place];
  int count = text_length(alphabet), index = 0;
  while (index < count && alphabet[index] != *letter) index++;
  *letter = alphabet[(index + count + step) % count];
}

/* Reads the game back after a call, and sets the dial to the current word. */
static void refresh(morph_round *round) {
  lexicade_morph_get_state(&round->device->morph, &round->state);
  round->dialled = round->state.current;
}

static void offer_commands(morph_round *round) {
  enum { BACK, HINT, UNDO, GIVE_UP, COMMANDS };
  static const char *const items[COMMANDS] = {"Back", "Hint", "Undo", "Give up"};
  lexicade_morph *game = &round->device->morph;
  lexicade_word hint;
  screen frame = heading(round);
  int command = screen_choose(&frame, items, COMMANDS);
  bool has_hint = command == HINT && accepted(lexicade_morph_hint(game, &round->device->solver, &hint));
  if (command == UNDO) accepted(lexicade_morph_undo(game));
  if (command == GIVE_UP) accepted(lexicade_morph_give_up(game));
  refresh(round);
  if (has_hint) round->dialled = hint;
}

static void press(morph_round *round, button pressed) {
  handheld *device = round->device;
  int length = text_length(round->dialled.text);
  if (pressed == BUTTON_UP || pressed == BUTTON_DOWN) {
    dial(round, pressed == BUTTON_DOWN ? 1 : -1);
  } else if (pressed == BUTTON_LEFT || pressed == BUTTON_RIGHT) {
    round->place = (round->place + (pressed == BUTTON_RIGHT ? 1 : length - 1)) % length;
  } else if (is_changed(round)) {
    accepted(lexicade_morph_play(&device->morph, &device->words, round->dialled.text));
    refresh(round);
  } else {
    offer_commands(round);
  }
}

static void draw_solution(const morph_round *round, pen at) {
  enum { MOST_WORDS = 9 }; /* Three rows of three. A drawn puzzle's par is at most 7. */
  lexicade_word ladder[MOST_WORDS];
  size_t count;
  handheld *device = round->device;
  if (!accepted(lexicade_morph_solution(&device->morph, &device->solver, ladder, MOST_WORDS, &count))) return;
  for (int step = 0; step < (int)count; step++) {
    pen_word(&(pen){at.frame, at.row + step / 3, step % 3 * 7}, ladder[step].text);
  }
}

static void show_result(const morph_round *round) {
  screen frame = heading(round);
  bool is_won = round->state.status == LEXICADE_ROUND_WON;
  pen_text(&(pen){&frame, 2, 0}, is_won ? "ROUND COMPLETE" : "ROUND OVER");
  pen_text(&(pen){&frame, 3, 0}, "A shortest ladder:");
  draw_solution(round, (pen){&frame, 4, 0});
  pen_number(&(pen){&frame, 7, 0}, "Seed ", (int32_t)round->seed);
  screen_ask(&frame);
}

void play_word_morph(handheld *device, uint32_t length, uint32_t seed) {
  lexicade_puzzle_spec spec = {.length = length};
  lexicade_puzzle puzzle;
  if (!accepted(lexicade_solver_puzzle(&device->solver, &spec, seed, &puzzle)) ||
      !accepted(lexicade_morph_begin_puzzle(&device->morph, &device->words, &puzzle))) {
    return;
  }
  morph_round round = {.device = device, .seed = seed};
  refresh(&round);
  while (!round.state.is_over) press(&round, ask_for_move(&round));
  show_result(&round);
}
