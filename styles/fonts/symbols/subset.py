"""Cuts the fallback font out of DejaVu Sans: python subset.py DejaVuSans.ttf"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

# Punctuation to maths; keys and clocks; circled digits; boxes to dingbats; more arrows and stars.
BLOCKS = "2000-22FF,2300-23FF,2460-24FF,2500-27FF,2900-297F,2B00-2BFF"
NAMES = {1: "Rulepress Symbols", 3: "RulepressSymbols", 4: "Rulepress Symbols", 6: "RulepressSymbols"}

font = TTFont(sys.argv[1])
cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0, 2, 5, 13, 14]))
cutter.populate(unicodes=[0x20, *subset.parse_unicodes(BLOCKS)])
cutter.subset(font)
for number, name in NAMES.items():
    font["name"].setName(name, number, 3, 1, 0x409)
font.save(Path(__file__).with_name("RulepressSymbols.ttf"))
