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


class Composition:
    def __init__(self) -> None:
        self._text = ""  # what has been read from it
        self._open = False

    def keys_from(self, text: str) -> list[str]:
        if not text:
            self._open = False
            return []
        carries_on = text.startswith(self._text) and (self._open or text != self._text)
        fresh = [_KEY_FOR.get(each, keys.plain(each)) for each in text[len(self._text) * carries_on :]]
        # A dead key's accent also shows as a composition, and must be left to finish.
        typed = [key for key in fresh if key.isascii() and (key.isalnum() or key in "/?$,.")]
        if typed:
            self._text, self._open = text, True
        return typed

    def commits(self, text: str) -> bool:
        """Whether finished text is only what was read already, as it was or turned into other characters."""
        read, self._text = self._text, ""
        return bool(read) and (text == read or not all(keys.plain(each).isascii() for each in text))

    def forget(self) -> None:
        if not self._open:
            self._text = ""

    def take(self) -> bool:
        was_open, self._open = self._open, False
        return was_open
