"""Coverage as text."""

from rulepress.checks.coverage import Coverage, Tally


def print_coverage(coverage: Coverage) -> None:
    for number in coverage.unchecked:
        print(f'{number.location}:{number.location.column}: {number.text} in "{number.context}"')
    for part, tally in coverage.parts:
        print(_line(tally, part.title))
    print(_line(coverage.whole, f"{coverage.name}, in all"))


def _line(tally: Tally, title: str) -> str:
    return f"{tally.percent:6.1f}%  {tally.checked:>5} of {tally.total:<5}  {title}"
