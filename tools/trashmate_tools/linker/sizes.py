"""How long a gap in the Pico's heap a bundle needs in order to load."""

from io import BytesIO

# The sizes through which a dict grows, from MicroPython's py/map.c.
_DICT_SIZES = (12, 17, 23, 29, 37, 47, 59, 73, 97, 127, 167, 223, 293, 389, 521, 691, 919, 1223, 1627, 2161)
_OWN_GLOBALS = 2  # __name__ and __file__
_WORD = 4
_STR, _BYTES, _TUPLE = 5, 6, 10  # Kinds of constant in an .mpy file. Those below _STR have no contents.


def largest_allocation(mpy: bytes, global_count: int) -> int:
    """The largest of its globals, its table of names and constants, and any one function or string."""
    file = BytesIO(mpy[4:])
    names, constants = _number(file), _number(file)
    for _ in range(names):
        size = _number(file)
        if not size & 1:  # An odd one is the number of a name in ROM.
            file.read(size // 2 + 1)
    slots = next(size for size in _DICT_SIZES if size >= global_count + _OWN_GLOBALS)
    tables = (2 * _WORD * slots, 2 * names + _WORD * constants)
    return max(*tables, *[_constant(file) for _ in range(constants)], _code(file))


def _number(file: BytesIO) -> int:
    number = 0
    while True:
        byte = file.read(1)[0]
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number


def _constant(file: BytesIO) -> int:
    kind = file.read(1)[0]
    if kind < _STR:
        return 0
    size = _number(file)
    if kind == _TUPLE:
        return max([_WORD * (size + 2), *[_constant(file) for _ in range(size)]])
    return len(file.read(size + (kind in (_STR, _BYTES))))


def _code(file: BytesIO) -> int:
    head = _number(file)
    size = len(file.read(head >> 3))
    if head & 3:  # Machine code has one more number, which says how it is called.
        _number(file)
    children = _number(file) if head & 4 else 0
    return max([size, _WORD * children, *[_code(file) for _ in range(children)]])
