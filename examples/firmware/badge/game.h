/* The daily game, kept in flash, and the letter dial. This is all that calls Lexicade. */
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>

#include "display.h"
#include "lexicade.h"
#include "store.h"
#include "table.h"

typedef struct {
  lexicade_words words;
  lexicade_solver solver;
  lexicade_daily daily;
  store saves;
  /* What there is to draw. `draft` is the round's current word, with the letter at `place` dialled. */
  lexicade_morph_state round;
  lexicade_totals totals;
  lexicade_word draft;
  uint32_t place;
  /* Scratch keeps nothing between calls, so all that is needed only for a moment shares its room. */
  union {
    unsigned char scratch[TABLE_SCRATCH_LEAST];
    uint32_t save[LEXICADE_DAILY_SIZE / 4];
    unsigned char record[LEXICADE_RECORD_SAVE_SIZE];
    struct {
      lexicade_morph copy;
      char text[TABLE_SCRATCH_LEAST - LEXICADE_MORPH_SIZE - 8];
    };
    frame picture;
  } room;
} game;

/* Carries on the game in flash, if there is one. */
lexicade_status game_init(game *badge);
/* Moves on to the next letter of the word, and puts back the one that was dialled. */
void game_next_place(game *badge);
/* Turns the letter to the next that makes a word. The round's own letter is among them. */
void game_dial(game *badge);
bool game_has_draft(const game *badge);

/* Each of these stores what it changes. */
lexicade_status game_open(game *badge, lexicade_date today);
lexicade_status game_play(game *badge, lexicade_date today);
/* The hint becomes the draft. */
lexicade_status game_hint(game *badge, lexicade_date today);
lexicade_status game_undo(game *badge, lexicade_date today);
lexicade_status game_give_up(game *badge, lexicade_date today);

/* These write to the UART: the text to share, and the record in hexadecimal. */
lexicade_status game_send_result(game *badge);
lexicade_status game_send_record(game *badge);

#endif
