"""The fonts and colours of game.yaml, as CSS that overrides the theme's tokens."""

from rulepress.game.theme import Face, Theme


def branding_css(theme: Theme) -> str:
    """Empty if nothing is changed. It holds no text of the author's: colours are hexadecimal, paths are escaped."""
    faces = [_font_face(role, face) for role, family in theme.fonts.items() for face in family]
    tokens = [
        *(f"--{token}: {colour};" for token, colour in theme.colours.items()),
        *(f'--font-{role}: "Game {role}", "Rulepress Symbols";' for role in theme.fonts),
    ]
    return "\n".join([*faces, f":root {{ {' '.join(tokens)} }}"]) if tokens else ""


def _font_face(role: str, face: Face) -> str:
    weight = min(max(round(face.weight, -2), 100), 900)
    return (
        f'@font-face {{ font-family: "Game {role}"; font-weight: {weight}; '
        f'font-style: {"italic" if face.italic else "normal"}; src: url("{face.file.absolute().as_uri()}"); }}'
    )
