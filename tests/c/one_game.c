/* Uses only Hidden Word, and what the macros add, to show what a static link leaves out. */
#include "lexicade.h"

int main(void) {
  lexicade_hidden game;
  lexicade_status status = lexicade_hidden_init(&game, NULL);
  status |= lexicade_hidden_hide(&game, "The elf", "eel");
  status |= lexicade_hidden_guess(&game, "eel");
#ifdef WITH_WORDS
  lexicade_words words;
  status |= lexicade_words_english(&words);
#endif
#ifdef WITH_PHRASES
  status |= *lexicade_computer_english_phrases() == '\0';
#endif
  return status;
}
