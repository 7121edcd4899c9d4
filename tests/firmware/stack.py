"""Bounds the stack of every export on a Cortex-M0, from the call graph.

Frames and direct calls are read from the machine code. A call through a pointer can reach any
function of its signature that is *lent*: whose address, or whose vtable, a caller further up has
taken. Only LLVM's IR has the signatures. No function of the library calls itself, so a loan is
used at most once on the way down.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from images import output_of

NAME = r'@("[^"]+"|[\w.$]+)'
TYPE = r"void|ptr|i\d+|float|double|\{[^{}]*\}|\[[^\]]*\]"
# A destructor or none, a size and an alignment, and then the methods.
VTABLE = re.compile(r"constant <\{ (\[12 x i8\]|ptr, \[8 x i8\]), ptr")


class Loan(NamedTuple):
    is_vtable: bool
    functions: tuple


@dataclass
class Function:
    frame: int = 0
    callees: set = field(default_factory=set)
    signature: tuple = ()
    # The signatures that it calls through pointers, and the sets of functions that it lends.
    indirect: set = field(default_factory=set)
    loans: set = field(default_factory=set)


def read_code(elf):
    """Each function by its address."""
    functions = {}
    for block in output_of("arm-none-eabi-objdump", "-d", "--no-show-raw-insn", elf).split("\n\n"):
        if head := re.match(r"(\w+) <.*>:\n", block):
            branches = re.findall(
                r"\tb[a-z]{0,2}(?:\.n)?\t([0-9a-f]+) <[^+\n]*>$", block, re.MULTILINE
            )
            callees = {int(address, 16) for address in branches}
            # A branch to its own start is a loop, unless it is a call.
            if not re.search(rf"\tbl\t0*{int(head[1], 16):x} ", block):
                callees.discard(int(head[1], 16))
            functions[int(head[1], 16)] = Function(frame_size(block), callees)
    return functions


def frame_size(code):
    """All that a function ever takes off the stack pointer."""
    size = sum(4 * len(pushed.split(",")) for pushed in re.findall(r"\tpush\t\{(.*)\}", code))
    size += sum(map(int, re.findall(r"\tsub\tsp, #(\d+)", code)))
    # A large frame's size is a constant beside the code.
    loads = re.findall(r"\tldr\t(r\d), \[pc.*\((\w+) .*\n.*\tadd\tsp, \1$", code, re.MULTILINE)
    if len(loads) != code.count("\tadd\tsp, r"):
        raise ValueError(f"A frame of unknown size: {code[:200]}")
    words = [int(re.search(rf"\b{at}:\t\.word\t(\w+)", code)[1], 16) for _, at in loads]
    return size + sum(2**32 - word for word in words if word >= 2**31)


def signature(result, parameters):
    """The types alone, of a definition or a call."""
    bare = parameters
    while (shorter := re.sub(r"\([^()]*\)", "", bare)) != bare:
        bare = shorter
    return (re.findall(TYPE, result)[-1], *re.findall(rf"(?:^|, )({TYPE})", bare))


def read_pointers(ir, functions):
    """Gives `functions`, which are by name, their signatures, their indirect calls and their loans."""
    constants = dict(re.findall(rf"^{NAME} = (.*)", ir, re.MULTILINE))

    def held_by(name):
        if name not in constants:
            return {name.strip('"')} & functions.keys()
        text = re.sub(r'c"[^"]*"', "", constants[name])
        return set().union(*map(held_by, re.findall(NAME, text)))

    definition = rf"^define ([^@]*){NAME}\((.*)\) [^()\n]*\{{\n((?:.*\n)*?)\}}"
    for result, name, parameters, body in re.findall(definition, ir, re.MULTILINE):
        if function := functions.get(name.strip('"')):
            function.signature = signature(result, parameters)
            calls = re.findall(r'\bcall ([^@%\n]*) %(?:"[^"]+"|[\w.$-]+)\((.*)\)', body)
            function.indirect = {signature(*call) for call in calls}
            for taken in re.findall(rf"{NAME}(?![\w.$(])", body):
                if held := tuple(sorted(held_by(taken))):
                    is_whole = VTABLE.search(constants.get(taken, ""))
                    function.loans |= (
                        {Loan(True, held)} if is_whole else {Loan(False, (it,)) for it in held}
                    )


def pooled(loans):
    """One argument of a format string calls no other, unless it is a format itself."""
    apart = {loan for loan in loans if loan.is_vtable or "Arguments" in loan.functions[0]}
    together = tuple(sorted(loan.functions[0] for loan in loans - apart))
    return [*apart, Loan(False, together)] if together else apart


class CallGraph:
    def __init__(self, elf, ir):
        code = read_code(elf)
        symbols = re.findall(
            r"^(\w+) [tTW] (\S+)$", output_of("arm-none-eabi-nm", elf), re.MULTILINE
        )
        names = {int(address, 16): name for address, name in symbols}
        self.functions = {name: code[int(address, 16)] for address, name in symbols}
        for function in code.values():
            function.callees = {names[address] for address in function.callees}
        read_pointers(ir.read_text(), self.functions)
        self.exports = sorted(name for name in self.functions if name.startswith("lexicade_"))
        for method in ["called_through", "loans", "left_over", "deepest"]:
            setattr(self, method, cache(getattr(self, method)))
        # What an export leaves in a struct, which is the code of the other moves, is lent to them all.
        self.kept = tuple(sorted(set().union(*map(self.left_over, self.exports))))

    def bound(self, export, has_moves=False):
        """The most bytes of stack that a call can take, whatever its arguments."""
        return self.deepest(export, self.kept if has_moves else ())[0]

    def signatures(self, loan):
        return {self.functions[name].signature for name in loan.functions}

    def called_through(self, name):
        """The signatures that a function, or what it calls by name, calls through pointers."""
        function = self.functions[name]
        return function.indirect.union(*map(self.called_through, function.callees))

    def reach(self, name):
        """A function, and all that it or those call by name or lend."""
        seen, waiting = set(), {name}
        while waiting:
            seen |= waiting
            found = [self.functions[it] for it in waiting]
            lent = (loan.functions for function in found for loan in function.loans)
            waiting = set().union(*(function.callees for function in found), *lent) - seen
        return seen

    def loans(self, name):
        function = self.functions[name]
        return function.loans.union(*map(self.left_over, function.callees))

    def left_over(self, name):
        """The loans that a function has no use for, and so hands back to its caller."""
        if not self.loans(name):
            return set()
        used = set().union(*(self.functions[it].indirect for it in self.reach(name)))
        return {loan for loan in self.loans(name) if not self.signatures(loan) & used}

    def deepest(self, name, lent=()):
        """The most stack that a call can take, and the functions on the way."""
        function = self.functions[name]
        lent = (
            tuple(sorted([*lent, *pooled(self.loans(name))])) if self.called_through(name) else ()
        )
        below = [self.deepest(callee, lent) for callee in function.callees]
        for index, loan in enumerate(lent):
            rest = lent[:index] + lent[index + 1 :]
            targets = [
                it for it in loan.functions if self.functions[it].signature in function.indirect
            ]
            below += [self.deepest(target, rest) for target in targets]
        size, path = max(below, default=(0, ()))
        return function.frame + size, (name, *path)
