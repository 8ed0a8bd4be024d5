"""The Mersenne Twister of `random.Random`, a whole state at a time so that it vectorises."""

import numpy as np

from . import Array, compiled

WORDS = 624
_OFFSET = 397


@compiled
def _mixed(word: int, following: int) -> np.uint32:
    joined = np.uint32((word & 0x8000_0000) | (following & 0x7FFF_FFFF))
    return np.uint32((joined >> 1) ^ ((joined & 1) * 0x9908_B0DF))


@compiled
def twist(state: Array, times: int) -> None:
    for _ in range(times):
        for at in range(WORDS - _OFFSET):
            state[at] = state[at + _OFFSET] ^ _mixed(state[at], state[at + 1])
        for at in range(_OFFSET - 1):
            later = at + WORDS - _OFFSET
            state[later] = state[at] ^ _mixed(state[later], state[later + 1])
        state[WORDS - 1] = state[_OFFSET - 1] ^ _mixed(state[WORDS - 1], state[0])


@compiled
def fill_with_random(state: Array, draws: Array) -> None:
    """Fills `draws`, which takes whole states, as `random()` would from a state that is due to be twisted."""
    words = np.empty(WORDS, np.uint32)
    for start in range(0, len(draws), WORDS // 2):
        twist(state, 1)
        for at in range(WORDS):
            word = np.uint32(state[at] ^ (state[at] >> 11))
            word = np.uint32(word ^ ((word << 7) & 0x9D2C_5680))
            word = np.uint32(word ^ ((word << 15) & 0xEFC6_0000))
            words[at] = word ^ (word >> 18)
        share = draws[start : start + WORDS // 2]
        for at in range(WORDS // 2):
            high, low = np.int32(words[2 * at] >> 5), np.int32(words[2 * at + 1] >> 6)
            share[at] = (high * 2.0**26 + low) * 2.0**-53
