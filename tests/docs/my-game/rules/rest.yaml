# What the manual's examples name and do not define. Those of format.md complete the game.
values:
  least_trouble: 2
tables:
  callings:
    columns: {name: Calling, hardiness: Hardiness}
    rows: [[Rower, 2]]
  crafts:
    columns: {name: Craft}
    rows: [[Signals], [Tides]]
  spells:
    columns: {name: Spell, school: School, level: Level, cost: Cost, range: Range}
    rows: [[Fog, Weather, 1, 2, Far]]
sheets:
  foe:
    fields: {name: text}
