"""The one error that is meant to be read by a learner."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and stands without a traceback."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of the stack.
        return [str(self)]


def quoted(text: object, limit: int = 40) -> str:
    """Someone's text as a message repeats it: in quotation marks, on one line, and short."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(text)[: limit + 1])
    return f"“{line[:limit]}…”" if len(line) > limit else f"“{line}”"
