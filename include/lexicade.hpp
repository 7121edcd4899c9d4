// Lexicade for C++17: word ladders and hidden words. MIT licence. docs/cpp.md is the manual.
//
// Every class is a value: a copy is independent, and keeps alive whatever it needs.
// A refusal changes nothing, and comes back as a Result, so that exceptions are optional.
// Text is UTF-8. Any number of threads may call the const members of one object.
#pragma once

#include "lexicade/calendar.hpp"
#include "lexicade/console.hpp"
#include "lexicade/daily.hpp"
#include "lexicade/hall.hpp"
#include "lexicade/hidden.hpp"
#include "lexicade/list.hpp"
#include "lexicade/morph.hpp"
#include "lexicade/notes.hpp"
#include "lexicade/puzzle.hpp"
#include "lexicade/record.hpp"
#include "lexicade/result.hpp"
#include "lexicade/riddle.hpp"
#include "lexicade/solver.hpp"
#include "lexicade/text.hpp"
#include "lexicade/words.hpp"
