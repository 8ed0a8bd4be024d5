"""Reads keys out of an input method's unfinished text, which is all that Windows sends while one composes."""

from ...ui import keys

# What the standard layouts show at once for each letter key: Japanese romaji, Korean, and Zhuyin.
_LAYOUTS = {
    "あいうえおアイウエオ": "aiueoaiueo",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ": "qwertyuiopasdfghjklzxcvbnmqwertop",
    "ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣㄇㄋㄎㄑㄕㄘㄨㄜㄠㄈㄌㄏㄒㄖㄙㄩㄅㄉㄓㄚㄞㄢ": "qwertyuiopasdfghjklzxcvbnm125890",
    "・、。": "/,.",
}
_KEY_FOR = {
    shown: key for layout, pressed in _LAYOUTS.items() for shown, key in zip(layout, pressed, strict=True)
}


def _is_a_game_key(key: str) -> bool:
    return key.isascii() and (key.isalnum() or key in "/?$,.")


class Composition:
    """Follows the text that an input method is composing, so that each key in it is given once."""

    def __init__(self) -> None:
        self._text = ""  # what has been read from it
        self._open = False

    def keys_from(self, text: str) -> list[str]:
        """The keys that are new in the unfinished text. Empty text means that composing has ended."""
        if not text:
            self._open = False
            return []
        carries_on = text.startswith(self._text) and (self._open or text != self._text)
        new_text = text.removeprefix(self._text) if carries_on else text
        pressed = [_KEY_FOR.get(each, keys.plain(each)) for each in new_text]
        # A dead key's accent also shows as a composition, and must be left to finish.
        typed = [key for key in pressed if _is_a_game_key(key)]
        if typed:
            self._text = text
            self._open = True
        return typed

    def commits(self, text: str) -> bool:
        """Whether finished text is only what was read already, as it was or turned into other characters."""
        read = self._text
        self._text = ""
        if not read:
            return False
        return text == read or not all(keys.plain(each).isascii() for each in text)

    def forget(self) -> None:
        """Drops what was read, once composing has ended."""
        if not self._open:
            self._text = ""

    def take(self) -> bool:
        """Whether composing is under way. From now on, it counts as ended."""
        was_open = self._open
        self._open = False
        return was_open
