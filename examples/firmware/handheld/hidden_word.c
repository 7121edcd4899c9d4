/* Hidden Word: left and right move a span over the phrase, up and down size it, and OK takes it. */
#include "games.h"
#include "screen.h"

enum { PHRASE_ROW = 1, PHRASE_ROWS = 5, FIRST_SIZE = 3 };

typedef struct {
  handheld *device;
  bool is_against_computer;
  lexicade_hidden game;
  lexicade_hidden_state state;
  /* The screen is ASCII, so a character is one byte. */
  char phrase[LEXICADE_PHRASE_SIZE];
} hidden_match;

/* Up to `size` characters from `start` on, not counting spaces. */
typedef struct {
  int start, size;
} selection;

/* Gives the selected word, and returns the stretch of the phrase that it covers. */
static span selected(const char *phrase, selection choice, lexicade_word *word) {
  span covered = {choice.start, choice.start};
  *word = (lexicade_word){0};
  for (int size = 0; size < choice.size && phrase[covered.end]; covered.end++) {
    if (phrase[covered.end] != ' ') word->text[size++] = phrase[covered.end];
  }
  return covered;
}

static void adjust(selection *choice, const char *phrase, button pressed) {
  if (pressed == BUTTON_UP && choice->size < LEXICADE_MAX_LENGTH) choice->size++;
  if (pressed == BUTTON_DOWN && choice->size > 0) choice->size--;
  if (pressed != BUTTON_LEFT && pressed != BUTTON_RIGHT) return;
  int length = text_length(phrase);
  do {
    choice->start = (choice->start + (pressed == BUTTON_RIGHT ? 1 : length - 1)) % length;
  } while (phrase[choice->start] == ' ');
}

/* Lets the player select a word, and returns false if they select nothing. */
static bool select_word(const screen *base, const char *phrase, selection *choice, lexicade_word *word) {
  for (;;) {
    screen frame = *base;
    pen_paragraph((pen){&frame, PHRASE_ROW, 0}, PHRASE_ROWS, phrase, selected(phrase, *choice, word));
    pen at = {&frame, 7, 0};
    pen_text(&at, choice->size ? "OK for " : "OK to give up");
    pen_word(&at, word->text);
    button pressed = screen_ask(&frame);
    if (pressed == BUTTON_OK) return choice->size > 0;
    adjust(choice, phrase, pressed);
  }
}

static bool is_computer(const hidden_match *match, uint32_t player) {
  return match->is_against_computer && player == 2;
}

static screen heading(const hidden_match *match, uint32_t player, const char *doing) {
  screen frame = {0};
  pen at = {&frame, 0, 0};
  pen_text(&at, is_computer(match, player) ? "Computer" : player == 1 ? "Player 1" : "Player 2");
  pen_text(&at, doing);
  return frame;
}

static bool refresh(hidden_match *match) {
  return accepted(lexicade_hidden_get_state(&match->game, &match->state));
}

/* Has the computer hide a word in its next phrase, and keeps the phrase. */
static bool deal(hidden_match *match, lexicade_hidden *game) {
  handheld *device = match->device;
  const char *phrases = lexicade_computer_english_phrases();
  return accepted(lexicade_computer_hide(&device->computer, &device->words, game, phrases)) &&
         accepted(lexicade_hidden_phrase(game, match->phrase, sizeof match->phrase, NULL));
}

static lexicade_status hide_word(hidden_match *match, const char *word) {
  if (!match->is_against_computer) return lexicade_hidden_hide(&match->game, match->phrase, word);
  return lexicade_hidden_hide_from_computer(&match->game, &match->device->words, match->phrase, word);
}

/* Returns false if the hider would rather end the match. */
static bool hide(hidden_match *match) {
  if (is_computer(match, match->state.hider)) return deal(match, &match->game);
  lexicade_hidden only_for_its_phrase;
  lexicade_hidden_init(&only_for_its_phrase, NULL);
  if (!deal(match, &only_for_its_phrase)) return false;
  screen frame = heading(match, match->state.hider, " hides");
  selection choice = {0, FIRST_SIZE};
  lexicade_word word;
  while (select_word(&frame, match->phrase, &choice, &word)) {
    if (accepted(hide_word(match, word.text))) return true;
  }
  return false;
}

static lexicade_status guess(hidden_match *match, selection *choice) {
  const lexicade_hidden_state *state = &match->state;
  lexicade_word word;
  if (is_computer(match, state->guesser)) {
    return lexicade_computer_guess(&match->device->computer, &match->device->words, &match->game, &word);
  }
  screen frame = heading(match, state->guesser, " guesses");
  pen at = {&frame, 6, 0};
  pen_number(&at, "Points ", (int32_t)state->points);
  pen_number(&at, " Chances ", (int32_t)state->chances);
  if (!select_word(&frame, match->phrase, choice, &word)) return lexicade_hidden_give_up(&match->game);
  return lexicade_hidden_guess(&match->game, word.text);
}

static void show_result(const hidden_match *match, uint32_t guesser) {
  const lexicade_hidden_state *state = &match->state;
  screen frame = heading(match, guesser, state->status == LEXICADE_TURN_FOUND ? " found it" : " missed it");
  span answer = {(int)state->answer_start, (int)state->answer_end};
  pen_paragraph((pen){&frame, PHRASE_ROW, 0}, PHRASE_ROWS, match->phrase, answer);
  pen at = {&frame, 6, 0};
  pen_word(&at, state->answer.text);
  pen_number(&at, " scores ", (int32_t)state->points);
  at = (pen){&frame, 7, 0};
  pen_number(&at, "Totals ", (int32_t)state->scores[0]);
  pen_number(&at, " to ", (int32_t)state->scores[1]);
  screen_ask(&frame);
}

static bool play_turn(hidden_match *match) {
  if (!refresh(match) || !hide(match) || !refresh(match)) return false;
  uint32_t guesser = match->state.guesser;
  /* The span starts afresh, so that the hider's is not given away. Its size tells the word's. */
  selection choice = {0, (int)match->state.length};
  while (refresh(match) && !match->state.is_over) accepted(guess(match, &choice));
  show_result(match, guesser);
  return true;
}

static bool wants_another_round(const hidden_match *match) {
  static const char *const items[] = {"Another round", "Menu"};
  screen frame = {0};
  if (match->state.leader) {
    frame = heading(match, match->state.leader, " leads");
  } else {
    pen_text(&(pen){&frame, 0, 0}, "It is a tie");
  }
  return screen_choose(&frame, items, 2) == 0;
}

void play_hidden_word(handheld *device, bool is_against_computer) {
  hidden_match match = {.device = device, .is_against_computer = is_against_computer};
  lexicade_hidden_init(&match.game, NULL);
  while (play_turn(&match) && play_turn(&match) && wants_another_round(&match)) {
  }
}
