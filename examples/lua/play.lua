-- Plays both games through LuaJIT's FFI: luajit play.lua SEED
local ffi = require("ffi")
local lib = ffi.load("lexicade")

ffi.cdef([[
size_t lexicade_type_size(const char *name);
size_t lexicade_type_alignment(const char *name);
]])

-- The FFI can't read lexicade.h, so the library says how large a struct is and how it is aligned.
-- Only the leading fields that this program uses are spelled out.
local function declare(name, fields)
  local size = tonumber(lib.lexicade_type_size(name))
  local alignment = tonumber(lib.lexicade_type_alignment(name))
  assert(size > 0, "the library has no " .. name)
  local union = "typedef union __attribute__((aligned(%d))) { char bytes[%d]; struct { %s }; } %s;"
  ffi.cdef(union:format(alignment, size, fields or "", name))
end

declare("lexicade_words")
declare("lexicade_solver")
declare("lexicade_morph")
declare("lexicade_hidden")
declare("lexicade_word")
declare("lexicade_puzzle_spec", "uint32_t length;")
declare("lexicade_puzzle", "lexicade_word start, target; uint32_t par;")
declare("lexicade_morph_state", "uint32_t status, is_over;")

ffi.cdef([[
enum { LEXICADE_OK = 0, LEXICADE_ERROR_BUFFER_TOO_SMALL = 27 };
enum { LEXICADE_SCRATCH_FAST = 1, LEXICADE_SCREEN_PLAIN = 0 };
const char *lexicade_status_message(int32_t status);
int32_t lexicade_words_english(lexicade_words *);
int32_t lexicade_words_scratch_size(const lexicade_words *, uint32_t scratch, size_t *size);
int32_t lexicade_solver_init(lexicade_solver *, const lexicade_words *, void *scratch, size_t size);
int32_t lexicade_solver_puzzle(lexicade_solver *, const lexicade_puzzle_spec *, uint64_t seed, lexicade_puzzle *);
int32_t lexicade_morph_init(lexicade_morph *, const void *rules);
int32_t lexicade_morph_begin_puzzle(lexicade_morph *, const lexicade_words *, const lexicade_puzzle *);
int32_t lexicade_morph_play(lexicade_morph *, const lexicade_words *, const char *word);
int32_t lexicade_morph_hint(lexicade_morph *, lexicade_solver *, lexicade_word *hint);
int32_t lexicade_morph_get_state(const lexicade_morph *, lexicade_morph_state *);
int32_t lexicade_morph_draw(const lexicade_morph *, uint32_t screen, char *text, size_t capacity, size_t *needed);
int32_t lexicade_hidden_init(lexicade_hidden *, const void *rules);
int32_t lexicade_hidden_hide(lexicade_hidden *, const char *phrase, const char *word);
int32_t lexicade_hidden_guess(lexicade_hidden *, const char *word);
int32_t lexicade_hidden_draw(const lexicade_hidden *, uint32_t screen, char *text, size_t capacity, size_t *needed);
]])

-- Turns a status into Lua's usual `true` or `nil, message`, which suits assert.
local function result(status)
  if status == lib.LEXICADE_OK then return true end
  return nil, ffi.string(lib.lexicade_status_message(status))
end

local function text(word)
  return ffi.string(word.bytes)
end

local function screen(draw, game)
  local needed = ffi.new("size_t[1]")
  assert(draw(game, lib.LEXICADE_SCREEN_PLAIN, nil, 0, needed) == lib.LEXICADE_ERROR_BUFFER_TOO_SMALL)
  local buffer = ffi.new("char[?]", needed[0])
  assert(result(draw(game, lib.LEXICADE_SCREEN_PLAIN, buffer, needed[0], nil)))
  return ffi.string(buffer)
end

-- The collector can't see that the solver points into `scratch`, so one table holds both.
local function open_english()
  local words, solver, size = ffi.new("lexicade_words"), ffi.new("lexicade_solver"), ffi.new("size_t[1]")
  assert(result(lib.lexicade_words_english(words)))
  assert(result(lib.lexicade_words_scratch_size(words, lib.LEXICADE_SCRATCH_FAST, size)))
  local scratch = ffi.new("uint8_t[?]", size[0])
  assert(result(lib.lexicade_solver_init(solver, words, scratch, size[0])))
  return { words = words, solver = solver, scratch = scratch }
end

local function draw_puzzle(english, length, seed)
  local spec, puzzle = ffi.new("lexicade_puzzle_spec"), ffi.new("lexicade_puzzle")
  spec.length = length
  assert(result(lib.lexicade_solver_puzzle(english.solver, spec, seed, puzzle)))
  return puzzle
end

local function play_morph(english, puzzle)
  local game, state = ffi.new("lexicade_morph"), ffi.new("lexicade_morph_state")
  assert(result(lib.lexicade_morph_init(game, nil)))
  assert(result(lib.lexicade_morph_begin_puzzle(game, english.words, puzzle)))

  local played, why = result(lib.lexicade_morph_play(game, english.words, text(puzzle.target)))
  if not played then print("--- " .. why) end

  local hint = ffi.new("lexicade_word")
  while assert(result(lib.lexicade_morph_get_state(game, state))) and state.is_over == 0 do
    assert(result(lib.lexicade_morph_hint(game, english.solver, hint)))
    assert(result(lib.lexicade_morph_play(game, english.words, text(hint))))
  end
  io.write(screen(lib.lexicade_morph_draw, game))
end

local function play_hidden()
  local game = ffi.new("lexicade_hidden")
  assert(result(lib.lexicade_hidden_init(game, nil)))
  assert(result(lib.lexicade_hidden_hide(game, "Un café télé", "été")))
  for _, guess in ipairs({ "café", "ÉTÉ" }) do
    assert(result(lib.lexicade_hidden_guess(game, guess)))
  end
  io.write(screen(lib.lexicade_hidden_draw, game))
end

-- A seed has 64 bits, and a Lua number only 53.
local function parse_seed(digits)
  local seed = ffi.new("uint64_t")
  for digit in digits:gmatch("%d") do seed = seed * 10 + tonumber(digit) end
  return tostring(seed) == digits:gsub("^0+(%d)", "%1") .. "ULL" and seed
end

local seed = parse_seed(arg[1] or "")
if not seed then
  io.stderr:write("usage: play.lua SEED\n")
  os.exit(2)
end
local english = open_english()
local puzzle = draw_puzzle(english, 4, seed)
print(("%s to %s, par %d"):format(text(puzzle.start), text(puzzle.target), puzzle.par))
play_morph(english, puzzle)
play_hidden()
