/* What the display shows. A notice, unless it is NULL, takes the last line. */
#ifndef SCREENS_H
#define SCREENS_H

#include "clock.h"
#include "game.h"

enum { BACK, HINT, UNDO, GIVE_UP, TODAY, SEND_RESULT, SEND_RECORD, SET_CLOCK, MENU_ITEMS };

void show_round(game *badge, const char *notice);
void show_menu(frame *picture, uint32_t chosen);
void show_clock(frame *picture, const wall_clock *time, uint32_t chosen, const char *notice);

#endif
