// Play plays both games through cgo.
//
// Usage:
//
//	play SEED
package main

// #cgo LDFLAGS: -llexicade
// #include <lexicade.h>
// #include <stdlib.h>
import "C"

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"unsafe"
)

// A refusal is a status other than success.
type refusal C.lexicade_status

const errNotOneLetter = refusal(C.LEXICADE_ERROR_NOT_ONE_LETTER)

func (r refusal) Error() string {
	return C.GoString(C.lexicade_status_message(C.lexicade_status(r)))
}

func check(status C.lexicade_status) error {
	if status != C.LEXICADE_OK {
		return refusal(status)
	}
	return nil
}

// must is for calls that only a mistake in this program can make fail.
func must(status C.lexicade_status) {
	if err := check(status); err != nil {
		panic(err)
	}
}

// cString may use Go's memory, since the library keeps no pointer to a string.
func cString(s string) *C.char {
	return (*C.char)(unsafe.Pointer(&append([]byte(s), 0)[0]))
}

func goString(word C.lexicade_word) string {
	return C.GoString(&word.text[0])
}

// text asks for the size of a string, and then for the string.
func text(write func(out *C.char, capacity C.size_t, needed *C.size_t) C.lexicade_status) string {
	var needed C.size_t
	write(nil, 0, &needed)
	buffer := make([]C.char, needed)
	must(write(&buffer[0], needed, nil))
	return C.GoString(&buffer[0])
}

type dictionary struct {
	words   *C.lexicade_words
	solver  *C.lexicade_solver
	scratch unsafe.Pointer // C's memory, since the solver keeps a pointer to it.
}

func openEnglish() *dictionary {
	d := &dictionary{words: new(C.lexicade_words), solver: new(C.lexicade_solver)}
	var size C.size_t
	must(C.lexicade_words_english(d.words))
	must(C.lexicade_words_scratch_size(d.words, C.LEXICADE_SCRATCH_FAST, &size))
	d.scratch = C.malloc(size)
	must(C.lexicade_solver_init(d.solver, d.words, d.scratch, size))
	return d
}

func (d *dictionary) close() {
	C.free(d.scratch)
}

func (d *dictionary) puzzle(length uint32, seed uint64) (puzzle C.lexicade_puzzle, err error) {
	spec := C.lexicade_puzzle_spec{length: C.uint32_t(length)}
	err = check(C.lexicade_solver_puzzle(d.solver, &spec, C.uint64_t(seed), &puzzle))
	return puzzle, err
}

func isOver(game *C.lexicade_morph) bool {
	var state C.lexicade_morph_state
	must(C.lexicade_morph_get_state(game, &state))
	return state.is_over != 0
}

func playMorph(d *dictionary, puzzle C.lexicade_puzzle) {
	var game C.lexicade_morph
	must(C.lexicade_morph_init(&game, nil))
	must(C.lexicade_morph_begin_puzzle(&game, d.words, &puzzle))

	err := check(C.lexicade_morph_play(&game, d.words, &puzzle.target.text[0]))
	if errors.Is(err, errNotOneLetter) {
		fmt.Println("---", err)
	}

	for !isOver(&game) {
		var hint C.lexicade_word
		must(C.lexicade_morph_hint(&game, d.solver, &hint))
		must(C.lexicade_morph_play(&game, d.words, &hint.text[0]))
	}
	fmt.Print(text(func(out *C.char, capacity C.size_t, needed *C.size_t) C.lexicade_status {
		return C.lexicade_morph_draw(&game, C.LEXICADE_SCREEN_PLAIN, out, capacity, needed)
	}))
}

func playHidden() {
	var game C.lexicade_hidden
	must(C.lexicade_hidden_init(&game, nil))
	must(C.lexicade_hidden_hide(&game, cString("Un café télé"), cString("été")))
	for _, guess := range []string{"café", "ÉTÉ"} {
		must(C.lexicade_hidden_guess(&game, cString(guess)))
	}
	fmt.Print(text(func(out *C.char, capacity C.size_t, needed *C.size_t) C.lexicade_status {
		return C.lexicade_hidden_draw(&game, C.LEXICADE_SCREEN_PLAIN, out, capacity, needed)
	}))
}

func main() {
	seed, err := strconv.ParseUint(os.Args[len(os.Args)-1], 10, 64)
	if len(os.Args) != 2 || err != nil {
		fmt.Fprintln(os.Stderr, "usage: play SEED")
		os.Exit(2)
	}
	english := openEnglish()
	defer english.close()

	puzzle, err := english.puzzle(4, seed)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s to %s, par %d\n", goString(puzzle.start), goString(puzzle.target), puzzle.par)
	playMorph(english, puzzle)
	playHidden()
}
