"""The words that make or change a number, in each language. All are lower case, and have no accents."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import fields
from fractions import Fraction
from functools import cache
from typing import Any

from rulepress.expr import Number
from rulepress.game.text.languages import ENGLISH, language_for
from rulepress.game.text.numbers import TENS
from rulepress.unchanging import unchanging

# One character for one, so that offsets stay true. A pattern that ignores case takes `ſ` and `ı` for plain letters.
_PLAIN = str.maketrans(
    "àâáäéèêëíîïóôöúùûüçñſıÀÂÁÄÉÈÊËÍÎÏÓÔÖÚÙÛÜÇÑİ\u00a0\u202f\u2009\n\t‑‐‒－﹣＋％＜＞⩽⩾≦≧０１２３４５６７８９",
    "aaaaeeeeiiiooouuuucnsiAAAAEEEEIIIOOOUUUUCNI     --–--+%<>≤≥≤≥0123456789",
)
# Stands for a claim's number while the words round it are read.
NUMBER = "\ufffc"
HALF = Fraction(1, 2)


def unaccented(text: str) -> str:
    return text.translate(_PLAIN)


@unchanging(kw_only=True)
class Vocabulary:
    """One language's number words. A mapping gives values, and text is a pattern of words joined by `|`."""

    cardinals: Mapping[str, int]
    scales: Mapping[str, int]  # They multiply the number before them.
    parts: Mapping[str, int]  # The denominators of fractions.
    ordinals: Mapping[str, int]
    lone: Mapping[str, Number]  # Numbers only where the text has no other: "no dice", "twice".
    harmless: str  # Those of the lone words and ordinals that change no number beside them: "a single 6".
    articles: str
    plus: str  # It joins the parts of one number.
    times: str  # It ends a word: "tenfold".
    minus: str
    percent: str
    per_mille: str
    out_of: str
    to: str
    between: str
    about: str
    nearly: str
    barely: str
    less: str
    more: str
    at_least: str
    at_most: str
    negation: str
    refused: str  # They change a number in a way that cannot be checked.
    yes: str
    no: str


def _numbered(**words: Number) -> dict[str, Any]:
    """`_numbered(twice_double=2)` gives both words the value 2."""
    return {word: value for names, value in words.items() for word in names.split("_")}


def _inflected(stems: Mapping[str, int], *endings: str) -> dict[str, int]:
    return {stem + ending: value for stem, value in stems.items() for ending in endings}


def _spelled(language: str, numbers: Iterable[int], kind: str = "cardinal") -> dict[str, int]:
    from num2words import num2words  # Slow to import, and an English book does without it.

    return {_key(num2words(number, lang=language, to=kind)): number for number in numbers}


def _key(words: str) -> str:
    return unaccented(words).lower().replace("-", " ")


def _english() -> Vocabulary:
    first = _numbered(first=1, second=2, third=3, fourth=4, fifth=5, sixth=6, seventh=7, eighth=8, ninth=9)
    ordinals = {
        **{
            re.sub("y$", "ie", ENGLISH.spelled(n)) + "th": n
            for n in (10, 11, *range(13, 20), *range(20, 100, 10))
        },
        **{f"{word} {last}": 10 * tens + n for tens, word in TENS.items() for last, n in first.items()},
        **first,
        **_numbered(twelfth=12, hundredth=100, thousandth=1000, millionth=10**6),
    }
    parts = {word: n for word, n in ordinals.items() if n > 2 and " " not in word} | {"quarter": 4}
    return Vocabulary(
        cardinals={_key(ENGLISH.spelled(number)): number for number in range(100)},
        scales=_numbered(
            dozen=12, hundred=100, thousand_grand=1000, million_mil=10**6, billion_bn=10**9, trillion=10**12
        ),
        parts=_inflected(parts, "", "s") | _numbered(half_halves=2),
        ordinals=ordinals,
        lone=_numbered(
            no_none_nothing=0,
            once_single=1,
            twice_double_doubled_doubles_pair_both=2,
            thrice_triple_tripled_triples_treble_trebled=3,
            quadruple_quadrupled=4,
            quintuple_quintupled=5,
            half_halved_halve_halves=HALF,
            quarter_quartered=Fraction(1, 4),
        ),
        harmless="first|second|once|single|no|none|nothing",
        articles="an?",
        plus="and",
        times="fold",
        minus="minus|negative",
        percent="per[ -]?cent|pct",
        per_mille="per[ -]?mill?e?",
        out_of="(?:(?:chances?|times?|rolls?) )?(?:in|out of)(?: every)?",
        to="to|through|thru",
        between="between",
        about=r"about|roughly|around|approximately|approx|circa|ca\.|close to|or so|more or less",
        nearly="almost|nearly|not quite",
        barely="just|slightly|barely|a (?:little|bit)",
        less="(?:less|fewer|lower|smaller|worse) than|under|below|beneath|(?:short|shy|south) of",
        more="(?:more|greater|higher|larger|bigger|better) than|over|above|beyond|exceed(?:s|ing)?"
        "|surpass(?:es|ing)?|(?:in excess|north) of",
        at_least="at least|at worst|minimum|(?:or|and) (?:more|higher|greater|better|above|over|up)"
        "|(?:more|greater) than or equal to",
        at_most="at most|at best|up to|maximum|(?:or|and) (?:less|fewer|lower|worse|below|under)"
        "|less than or equal to",
        negation="not|no|never",
        refused=r"than|\w+n['’]t|cannot|neither|nor|except|all but|other than|unless|again|against|squared"
        "|cubed|root|divided|inverse|reciprocal|doubling|halving|tripling|(?:dozen|hundred|thousand|ten)s"
        r"|\w+illions?|lakhs?|crores?|gross|gruesas?|schock|pairs|couple"
        r"|several|few|many(?= times)|odd$|ish|something|umpteen"
        r"|(?:well|far|much|way)(?= (?:over|under|above|below|more|less|fewer|short))|give or take|upwards?"
        rf"|percentile|ppm|(?<={NUMBER} )score|(?:point|less|sub)(?=[- ]{NUMBER})"
        rf"|(?:past|tops|outside|(?:anything|everything) but|instead of|(?:square|cube) of)(?= {NUMBER})"
        rf"|(?<={NUMBER} )(?:mill|bill|myriad|brace)$|factorial|to the power|itself|basis points?"
        r"|baker['’]?s|hardly|and change|and a bit|mn|mln|mio|bil|thou|(?-i:k(?:[gsc]p|xp)?)",
        yes="yes|true",
        no="no|false",
    )


def _german() -> Vocabulary:
    stems = {word[:-1]: n for word, n in _spelled("de", (*range(1, 101), 1000), "ordinal").items()}
    endings = ("e", "em", "en", "er", "es")
    return Vocabulary(
        cardinals=_spelled("de", range(100)) | _numbered(ein_eine=1, zwo=2, dreissig=30, zwoelf=12, fuenf=5),
        scales=_numbered(
            dutzend=12,
            hundert=100,
            tausend_tsd=1000,
            million_millionen_mio=10**6,
            milliarde_milliarden_mrd=10**9,
            billion_billionen=10**12,
        ),
        parts=_inflected({stem: n for stem, n in stems.items() if n > 2}, "el", "eln")
        | _inflected({"halb": 2}, "", *endings),
        ordinals=_inflected(stems, *endings),
        lone=_numbered(
            kein_keine_keinen_keinem_keiner_nichts=0,
            ein_eine_einen_einem_einer_eines=1,
            doppelt_doppelte_doppelten_doppelter_doppeltes_verdoppelt_beide=2,
            verdreifacht=3,
            halb_halbe_halben_halber_halbes_halfte_halbiert=HALF,
            anderthalb=Fraction(3, 2),
            viertel=Fraction(1, 4),
        ),
        harmless="erste[mnrs]?|ein(?:e[mnrs]?)?|kein(?:e[mnr]?)?|nichts",
        articles="ein(?:e[mnrs]?)?",
        plus="und",
        times="mal|fach(?:e[mnrs]?)?",
        minus="minus|negativ",
        percent="prozent|proz",
        per_mille="promille",
        out_of="von|aus",
        to="bis",
        between="zwischen",
        about="etwa|ungefahr|rund|zirka|annahernd|um die",
        nearly="fast|beinahe?|nahezu|knapp|nicht ganz",
        barely="etwas|kaum",
        less="(?:weniger|kleiner|niedriger|geringer|schlechter|seltener) als|unter(?:halb)?",
        more="(?:mehr|gro(?:ß|ss)er|hoher|besser|ofter|haufiger) als|ue?ber|oberhalb",
        at_least=r"mindestens|wenigstens|mind\.|ab|(?:oder|und) (?:mehr|hoher|besser|daruber)",
        at_most="hochstens|maximal|bis(?: zu)?|(?:oder|und) (?:weniger|niedriger|darunter)",
        negation="nicht(?:mal)?|nie(?:mals)?|keinesfalls",
        refused=r"als|kein\w*|ohne|au(?:ß|ss)er|gut|weit|deutlich|quadrat|v\. ?h|ubersteig\w+"
        r"|wurzel|geteilt|komma|paare?|jenseits|ubertr[ei]ff\w+|(?:uber|unter)schr\w+|zig|mill|mia|teur|gros"
        r"|mehrere|einige|\w*(?:dutzend|hundert|tausend|doppel|einhalb|anderthalb|illiarde|illion)\w*"
        r"|(?:halb|viertel|dreiviertel)\w+",
        yes="ja|wahr",
        no="nein|falsch",
    )


def _french() -> Vocabulary:
    cardinals = _spelled("fr", range(100)) | _numbered(septante=70, huitante_octante=80, nonante=90)
    cardinals["quatre vingt"] = 80
    ordinals = _spelled("fr", (*range(1, 101), 1000), "ordinal") | _numbered(premiere=1, seconde=2)
    return Vocabulary(
        cardinals=cardinals | {f"{word}e": n for word, n in cardinals.items() if word.endswith("un")},
        scales=_numbered(
            douzaine_douzaines=12,
            cent_cents=100,
            mille_millier_milliers=1000,
            million_millions=10**6,
            milliard_milliards_md_mds=10**9,
            billion_billions=10**12,
        ),
        parts=_inflected({word: n for word, n in ordinals.items() if n > 4}, "", "s")
        | _numbered(demi_demie_demis=2, tiers=3, quart_quarts=4),
        ordinals=ordinals,
        lone=_numbered(
            aucun_aucune_rien=0,
            un_une=1,
            paire_doublee=2,
            triplee=3,
            moitie_demi_demie=HALF,
            tiers=Fraction(1, 3),
            quart=Fraction(1, 4),
        ),
        harmless="premiere?|seconde|une?|aucune?|rien",
        articles="une?",
        plus="et",
        times="",
        minus="moins|negatif",
        percent="pour[ -]?cent",
        per_mille="pour[ -]?mille",
        out_of="(?:(?:chances?|fois) )?sur",
        to="a",
        between="entre",
        about="environ|a peu pres|approximativement|autour d[e'’]|plus ou moins",
        nearly="presque|pres d[e'’]|quasi(?:ment)?|pas tout a fait",
        barely="un peu|a peine|juste|legerement",
        less="moins (?:d[eu'’]|qu[e'’])|inferieure?s? a|(?:en|au)[ -]dessous d[e'’]|sous",
        more="plus (?:d[eu'’]|qu[e'’])|superieure?s? a|au[ -](?:dessus|dela) d[e'’]",
        at_least="au moins|a partir d[e'’]|(?:ou|et) (?:plus|mieux)",
        at_most="(?:tout )?au plus|au mieux|jusqu['’]a|(?:ou|et) moins",
        negation="pas|jamais|non",
        refused=r"aucune?|sans|sauf|depass\w+|exced\w+|contre|carre$|racine|divisee?|virgule|paires|plusieurs|quelques|inferieure?s?"
        r"|en deca|hormis|excepte|moindres?|mrds?|mia"
        r"|superieure?s?|(?:bien|beaucoup)(?= (?:plus|moins))"
        r"|(?:diz|quinz|vingt|trent|quarant|cinquant|soixant|cent)aines?",
        yes="oui|vrai",
        no="non|faux",
    )


def _spanish() -> Vocabulary:
    cardinals = _spelled("es", (*range(101), *range(200, 1000, 100))) | {"ciento": 100}
    ones = {word[:-1]: n for word, n in cardinals.items() if word.endswith("uno")}
    hundreds = {word[:-2]: n for word, n in cardinals.items() if n > 100}
    stems = {word[:-1]: n for word, n in _spelled("es", (*range(1, 21), 100, 1000), "ordinal").items()}
    stems |= _numbered(undecim=11, duodecim=12)
    parts = {stem: n for stem, n in stems.items() if n > 3} | _numbered(medi=2, terci=3, onceav=11, doceav=12)
    return Vocabulary(
        cardinals=cardinals | _inflected(ones, "", "a") | _inflected(hundreds, "as"),
        scales=_numbered(
            decena_decenas=10,
            docena_docenas=12,
            centenar_centenares_centena_centenas=100,
            mil_millar_millares=1000,
            millon_millones=10**6,
            billon_billones=10**12,
        ),
        parts=_inflected(parts, "o", "a", "os", "as") | {"tercera parte": 3, "terceras partes": 3},
        ordinals=_inflected(stems, "o", "a") | _numbered(primer=1, tercer=3),
        lone=_numbered(ningun_ninguno_ninguna_nada=0, un_una=1, doble_par_ambos=2, mitad_medio_media=HALF),
        harmless="primer[oa]?|segundo|una?|ningun[oa]?|nada",
        articles="una?",
        plus="y",
        times="",
        minus="menos|negativo",
        percent="por ?cien(?:to)?",
        per_mille="por mil",
        out_of="(?:(?:vez|veces) )?(?:de|en|entre)(?: cada)?",
        to="al?|hasta",
        between="entre",
        about="aproximadamente|aprox|alrededor del?|cerca del?|un[oa]s|mas o menos|en torno al?",
        nearly="casi",
        barely="(?:un )?poco|algo|apenas|justo",
        less="(?:menos|menor(?:es)?) (?:del?|que|al?)|inferior(?:es)? al?|(?:por )?debajo del?|bajo",
        more="(?:mas|mayor(?:es)?) (?:del?|que|al?)|superior(?:es)? al?|(?:por )?encima del?",
        at_least="(?:al|por lo|cuando) menos|(?:como )?minimo|a partir del?|[oy] (?:mas|superior|mayor)",
        at_most="(?:como )?maximo|como mucho|a lo sumo|hasta|[oy] (?:menos|inferior|menor)",
        negation="nunca|jamas|ni",
        refused=r"ningun[oa]?|sin|salvo|super[ae]n?|exced\w+|excepto|contra|sobre|cuadrado$"
        r"|mas alla|(?:re|sobre)[bp]as[ae]n?|(?:arriba|abajo) del?|mill|millardos?|y tant[oa]s"
        r"|raiz|dividid[oa]|coma|pares|vari[oa]s|y pico"
        r"|cientos|miles|\w+avos?|mucho(?= (?:mas|menos))|(?:veint|treint|quinc)enas?",
        yes="si|verdadero|cierto",
        no="falso",
    )


_OTHERS = {"de": _german, "fr": _french, "es": _spanish}


@cache
def vocabulary(language: str) -> Vocabulary:
    """The language's own words, and those English ones to which it gives no other meaning."""
    english = _english()
    if (words := language_for(language).words) == "en":
        return english
    own = _OTHERS[words]()
    taken = {*own.cardinals, *own.scales, *own.lone}
    merged: dict[str, Any] = {}
    for each in fields(Vocabulary):
        ours, theirs = getattr(own, each.name), getattr(english, each.name)
        if isinstance(ours, str):
            merged[each.name] = "|".join(filter(None, (ours, theirs)))
        else:
            merged[each.name] = {word: value for word, value in theirs.items() if word not in taken} | ours
    return Vocabulary(**merged)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these, the longest first. A hyphen may stand for a space.

    Words with the same sequels share them, as the tens do: a shorter pattern is quicker to compile.
    """
    sequels: dict[str, set[str]] = defaultdict(set)
    for first, _, rest in (each.partition(" ") for each in words):
        sequels[first].add(rest)
    groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for first in sorted(sequels, key=lambda word: (-len(word), word)):
        groups[tuple(sorted(sequels[first]))].append(first)
    patterns = (
        f"(?:{'|'.join(groups[rests])})"
        + (f"(?:[- ]{any_of(filter(None, rests))})" + "?" * ("" in rests) if any(rests) else "")
        for rests in sorted(groups, key=len, reverse=True)
    )
    return f"(?:{'|'.join(patterns)})"
