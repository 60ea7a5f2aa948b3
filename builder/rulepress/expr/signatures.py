"""What each builtin takes, and how a call's arguments meet a signature."""

from functools import lru_cache

from rulepress.expr.errors import EvalError
from rulepress.findings import did_you_mean
from rulepress.unchanging import unchanging


@unchanging(eq=False, slots=True)
class Signature:
    name: str
    parameters: tuple[str, ...]
    optional: frozenset[str] = frozenset()
    # How many arguments may go without a name; None for as many as there are parameters.
    unnamed: int | None = None
    # Several unnamed arguments stand for one list.
    gathers: bool = False

    def __str__(self) -> str:
        shown = (f"{name}=…" if name in self.optional else name for name in self.parameters)
        return f"{self.name}({', '.join(shown)})"


@lru_cache(maxsize=4096)
def match(signature: Signature, shape: tuple[int, tuple[str, ...]]) -> tuple[str, ...]:
    """The parameter that each argument fills. Gathered arguments count as one."""
    count, keywords = shape
    name, parameters, usage = signature.name, signature.parameters, f"write {signature}"
    count = min(count, 1) if signature.gathers else count
    most = len(parameters) if signature.unnamed is None else signature.unnamed
    if count > most:
        kind = "argument" if most == len(parameters) else "unnamed argument"
        raise EvalError(f"{name} takes {most} {kind}{'' if most == 1 else 's'}, and is given {count}", usage)
    filled = (*parameters[:count], *keywords)
    for keyword in keywords:
        if keyword not in parameters:
            raise EvalError(f'{name} has no argument "{keyword}"', did_you_mean(keyword, parameters) or usage)
        if filled.count(keyword) > 1:
            raise EvalError(f'{name} is given "{keyword}" twice', usage)
    for parameter in parameters:
        if parameter not in filled and parameter not in signature.optional:
            raise EvalError(f'{name} needs its argument "{parameter}"', usage)
    return filled


def _builtin(name: str, required: str, optional: str = "", unnamed: int | None = None) -> Signature:
    parameters = (*required.split(), *optional.split())
    return Signature(name, parameters, frozenset(optional.split()), unnamed, name in ("min", "max", "sum"))


SIGNATURES = {
    signature.name: signature
    for signature in (
        _builtin("abs", "number"),
        _builtin("again", "roll"),
        _builtin("all", "items"),
        _builtin("any", "items"),
        _builtin("ceil", "number"),
        _builtin("chance", "condition"),
        _builtin("clamp", "number low high"),
        _builtin("count", "dice", "at_least at_most", unnamed=1),
        _builtin("draw", "items count"),
        _builtin("explode", "dice", "depth at_least extra", unnamed=2),
        _builtin("faces", "dice"),
        _builtin("floor", "number"),
        _builtin("highest", "dice", "keep"),
        _builtin("join", "items", "separator"),
        _builtin("len", "items"),
        _builtin("lowest", "dice", "keep"),
        _builtin("matches", "dice"),
        _builtin("max", "items", "default"),
        _builtin("mean", "roll"),
        _builtin("min", "items", "default"),
        _builtin("reroll", "dice", "at_least at_most times", unnamed=1),
        _builtin("round", "number", "digits"),
        _builtin("sorted", "items", "reverse", unnamed=1),
        _builtin("sum", "items"),
        _builtin("text", "value"),
    )
}
BUILTINS = frozenset(SIGNATURES)
