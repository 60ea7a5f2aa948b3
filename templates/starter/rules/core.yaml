# yaml-language-server: $schema=../.schemas/rules.json

# Each number is defined once. The book, the cards and the sheet all draw on it.
values:
  night: 8  # hours
  usual_route: 6  # stretches
  delay: 1  # hours lost to a miss
  knack_points: 6
  least_knack: 1
  most_knack: 3
  purse: 5  # buttons
  kit_bonus: 2

# Formulas may roll dice. `rulepress odds 'attempt(2)' --game .` shows the odds of one.
formulas:
  attempt(knack): 2d6 + knack
  odds(knack, target): chance(attempt(knack) >= target)
  shortfall(total, target): max(0, target - total)

# Terms make the glossary and the index. A word under `avoid` gets a warning wherever it slips in.
terms:
  dew:
    meaning: What a courier spends to turn a miss into a success, at a drop for each point.
    avoid: [slime]
  knack: Grip, Wits or Charm, rated from {{ least_knack }} to {{ most_knack }}.
  stretch: One step of a route. It takes an hour, and holds one trouble.
