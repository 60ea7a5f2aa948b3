"""Seeded input for the parsers: built from each grammar, with no regard for sense, and then damaged."""

import re

RULES = """
values: {target: 5, damage: 2d6+1, coin: crowns, ladder: [1, 3, 6]}
formulas:
  hits(n, need=target): count((n)d6, at_least=need)
  down(n): 0 if n <= 0 else down(n - 1)
tables:
  gear:
    columns: {name: Item, cost: Cost, resale: {formula: cost // 2}, text: Notes}
    rows: [[Rope, 6, '', '*Long*.'], [Boat hook, '']]
  luck:
    roll: d6
    columns: {roll: Roll, result: Result}
    rows: [[1-3, Bad], [4+, Good]]
  odds:
    columns: {n: Dice}
    rows: {n: 1..2}
    across: {name: k, keys: 1..2, formula: chance(hits(n) >= k), format: percent}
sheets:
  hero:
    fields: {name: {type: text}, might: {type: number}, kit: {type: list, from: gear}}
terms:
  Trouble: {meaning: What goes wrong., avoid: [Bother]}
"""
FILES = {
    "rules/r.yaml": RULES,
    "characters/mira.yaml": "sheet: hero\nname: Mira\nmight: 2\nkit: [Rope]\n",
    "a.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
}


def _choices(text):
    return [each.strip(" ") for each in text.replace("\n", "¦").replace("↵", "\n").split("¦") if each.strip()]


# `«name»` stands for one of that name's choices. The first line of a name that recurs is its way out.
_GRAMMAR = {
    "atom": """0¦1¦2¦3¦7¦-1¦0.5¦1/3¦100¦10**400¦10**2999¦1/10**2999¦-10**30¦true¦false¦none¦"Rope"¦''¦"2d6"¦[]¦target
        damage¦coin¦ladder¦gear¦luck¦odds¦characters¦characters.mira¦gear["Rope"]¦luck[2]¦odds[1]¦hits¦x¦d6¦2d4¦0d6
        d0¦d1¦d%¦2dF¦d66¦faces(2d4)¦1..3¦[d4, d4]¦[[1], "a", none]¦characters.mira.kit¦d2 > 1""",
    "expr": """«atom»
        «atom»¦«expr» «operator» «expr»¦(«expr») «operator» («expr»)¦-«expr»¦not «expr»¦(«expr»)d(«expr»)¦(«expr»)d4
        «expr» if «expr» else «expr»¦[«expr», «expr»]¦(«expr»)[«expr»]¦(«expr»)[«expr»:«expr»]¦(«expr»)[::«expr»]
        («expr»).«member»¦«function»(«expr»)¦«function»(«expr»)¦«function»(«expr», «expr»)¦«function»()
        «function»(«expr», «keyword»=«expr»)¦clamp(«expr», «expr», «expr»)¦[«expr» for x in «expr»]
        «function»(«expr» for x in «expr» if «expr»)¦«expr» < «expr» <= «expr»""",
    "operator": "+¦-¦*¦/¦//¦%¦**¦..¦==¦!=¦<¦>=¦in¦not in¦and¦or¦×¦−",
    "member": "cost¦name¦resale¦text¦Rope¦mira¦might¦kit¦result¦__class__",
    "keyword": "at_least¦at_most¦depth¦default¦reverse¦digits¦separator¦need¦items",
    "function": """floor¦ceil¦round¦abs¦min¦max¦sum¦len¦sorted¦any¦all¦count¦highest¦lowest¦explode¦faces¦chance
        mean¦text¦join¦hits¦down""",
    "digits": f"0¦00¦1¦2¦3¦6¦7¦11¦96¦100¦-3¦−1¦+2¦٣¦²¦①¦{'9' * 19}¦{'9' * 41}¦{'9' * 5000}",
    "figure": """«digits»¦«digits»%¦«digits».«digits»¦«digits»/«digits»¦«digits» in «digits»¦1,000¦×1.5¦«digits»½¦3rd
        twenty-one¦two thirds¦a hundred and one¦zero¦half¦no¦ſix¦FİVE¦one in zero¦a million million¦one ſixth
        «digits»d«digits»+«digits»¦yes¦Rope¦1, 3 and 6¦one and a half per cent""",
    "claim": "«figure»¦«figure»¦about «figure»¦~«figure»¦<«figure»¦> «figure»¦minus «figure»¦«figure» or «figure»",
    "range": """«digits»
        «digits»-«digits»¦«digits»–«digits»¦«digits»..«digits»¦«digits»+¦«digits» or less¦≥ «digits»¦up to «digits»
        «range», «range»¦«range» or «range»¦—¦<«digits»¦«digits» to «digits»¦«digits»,«digits»""",
    "die": "d6¦2d6¦d%¦d66¦d100¦4dF¦«digits»d«digits»¦d«digits»+«digits»¦Roll",
    "format": "percent¦percent2¦signed¦whole¦decimal2¦fraction¦times¦words¦ordinal¦thousands¦x",
    "name": "gear¦luck¦odds¦mira¦Rope¦gear:Rope¦luck:2¦Trouble¦One¦#one¦#¦:¦x",
    "tag": "div¦p¦span¦a¦table¦tr¦td¦th¦caption¦li¦ul¦ol¦h2¦pre¦code¦sup¦br¦img¦script¦details¦x",
    "attribute": """id="a"¦colspan="«digits»"¦rowspan="«digits»"¦start="«digits»"¦href="«address»"¦src="«address»"
        markdown="1"¦class="page"¦name¦title='«figure»'""",
    "address": "#one¦#a¦a.svg¦1.md#one¦https://example.org/¦//[¦http://[x¦%00¦%ff¦mailto:¦/¦?",
    "inline": """words¦«figure»¦Bother¦[^a]¦[^b]¦&#«digits»;¦\\¦`«figure»`¦page XX
        «inline» «inline»¦«inline»«inline»¦*«inline»*¦**«inline»**¦~~«inline»~~¦{{ «expr» }}¦{{ «expr» | «format» }}
        [«claim»]{= «expr»}¦[«inline»]{= «atom»}¦[[«name»]]¦[[«name»|«inline»]]¦[«inline»](«address»)
        ![«inline»](«address» "«figure»"){.left}¦![](a.svg){.page}¦<«tag» «attribute»>«inline»¦</«tag»>
        <«tag»>«inline»</«tag»>¦takes «digits» («die») damage¦Str «digits» (+«digits»)¦{% raw %}¦{: #a }""",
    "table": """|«inline»|«inline»|↵|-|:-:|↵|«inline»|«inline»|¦|Item|Cost|Resale|↵|-|-|-|↵|Rope|«claim»|«inline»|
        |«die»|Result|↵|-|-|↵|«range»|a|↵|«range»|b|↵|«range»|¦|Dice|1|2|↵|-|-|-|↵|«range»|«claim»|«claim»|
        |«die»|«range»|«range»|↵|-|-|-|↵|«range»|a|b|¦<table><tr><td «attribute»>«inline»<tr><th>«range»</table>""",
    "block": """«inline»¦«table»¦:::¦::: page-break¦---¦::: glossary↵:::
        «inline»¦# «inline»¦### «inline» {#a .part}¦> «block»¦- «block»¦«digits». «block»¦[^a]: «block»
        ::: note «inline»↵«block»↵:::¦::: wide↵«block»↵↵«block»↵:::¦::: table «name»↵«table»↵:::
        ::: table «name» "«figure»" columns «member» where «expr»↵:::¦::: entries «name» where «expr»↵«block»↵:::
        ::: character «name»↵«block»↵:::¦::: chart «expr»↵«block»↵:::¦<«tag»>↵↵«block»↵↵</«tag»>
        !!! note↵    «inline»""",
}
_SCRAPS = [
    *"()[]{}<>|*_`\\\"'=:.,-#^!&%\n\t −“é٣²\u00a0\u200b\u2028\u0301\x0c\x1f😀",
    "{{",
    "}}",
    "{=",
    ":::",
    "d",
]


def generate(rng, name, depth=4):
    text = _GRAMMAR[name]
    chosen = rng.choice(_choices(text.partition("\n")[0] if depth <= 0 else text))
    return re.sub(r"«(\w+)»", lambda part: generate(rng, part[1], depth - 1), chosen)


def mutated(rng, text):
    """Half are left whole, so that they get past the parser."""
    for _ in range(rng.choice([0, 0, 0, 1, 2, 4])):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 3, 10])
        text = text[:start] + rng.choice(["", rng.choice(_SCRAPS), text[start:end] * 3]) + text[end:]
    return text


def sample(rng, name, depth=4):
    return mutated(rng, generate(rng, name, depth))
