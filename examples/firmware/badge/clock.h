/* The date and the time of day. There is no battery, so the player sets them at power-up. */
#ifndef CLOCK_H
#define CLOCK_H

#include "lexicade.h"

enum { YEAR, MONTH, DAY, HOUR, MINUTE, CLOCK_FIELDS };

typedef struct {
  uint32_t fields[CLOCK_FIELDS];
  /* The board's ticks when the minute began. */
  uint32_t since;
} wall_clock;

/* Sets it to the start of a day. */
void clock_init(wall_clock *time, lexicade_date date);
/* Adds one to a field alone, which goes round, and begins the minute anew. */
void clock_dial(wall_clock *time, uint32_t field);
/* Brings it up to date. Call it more often than the board's ticks go round. */
void clock_run(wall_clock *time);
lexicade_date clock_date(const wall_clock *time);

#endif
