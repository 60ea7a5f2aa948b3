- where: Character Creation
  said: The budgets assume SPECS of 6 for a Heroic character.
  ruling: >-
    Heroic is [5]{= tiers["Heroic"].rating}, as both the NPC ratings and the SPECS caps have it.
    [6]{= tiers["Expert"].rating} is Expert.
- where: Character Creation
  said: A budget is the cost of average SPECS and about a fifth more.
  ruling: >-
    The budgets stand, but their cushion varies. It is [20%]{= cushion("Heroic", "Vanilla")} for a Heroic Vanilla
    character, [50%]{= cushion("Legendary", "Vanilla")} for a Legendary one, and
    [25%]{= cushion("Average", "Strawberry")} throughout Strawberry.
- where: Destiny, under Characters and under Conflict
  said: Failing a test in a last stand costs as much Destiny as the Strain in one chapter, and a single point in the other.
  ruling: It costs [1]{= destiny_loss}, as the fuller rule says, and as a failed challenge to fate does.
- where: The Strain Limit table
  said: The first row is labeled Psyche 7.
  ruling: >-
    It is the row for Psyche [1]{= lowest_rating}.
- where: Action Tests
  said: The acting value is found down the right side of the table.
  ruling: It is down the left.
- where: Action Tests and Standard Difficulties
  said: The rating that opposes a test is several times called the RV.
  ruling: It is the OV. The RV belongs to the Strain Table.
- where: Fatigue Threshold
  said: The formula is given for a Stress Threshold.
  ruling: That is the Fatigue Threshold.
- where: The Universal Action Table and Training
  said: Training is a bonus to the die roll, of no stated size.
  ruling: Training shifts the column, as Action Tests describes, and the roll is left alone. It has no effect in the [L-1]{= column_below(1)} and [L-2]{= column_below(2)} columns.
- where: Standard Difficulties
  said: An average practitioner is rated 4, though the Average tier is rated 3.
  ruling: >-
    Both figures stand. Difficulties are named from the viewpoint of a Competent character, rated
    [4]{= tiers["Competent"].rating}; the Average tier is [3]{= tiers["Average"].rating}.
- where: Standard Difficulties and Fatigue
  said: A difficulty can be L+1 or L+2, with no rating to pick a column by.
  ruling: "Use the task's rating in its own layer if it has one, and otherwise column {{ lowest_rating }}."
- where: Strain Limit, Extras and Cooking
  said: Strain comes from failing a test or save against damage.
  ruling: There is no such roll. A hit deals what the Strain Table shows, as Conflict describes.
- where: Vehicles and Void Strikers
  said: Vehicles have Durability, but the sample vehicles list Endurance.
  ruling: They are one rating, called Durability here.
- where: Gear and Gadgets
  said: Nothing says how the discounts combine, or how to round.
  ruling: Halve the total, take the further discount from what is left, and round up once for each gadget.
- where: Common Gadgets
  said: Vehicles count as gadgets, yet Speed and Durability are bought at the price of SPECS.
  ruling: Those two ratings get no further discount. The vehicle's powers are priced as one gadget.
- where: Limitations and Meta-Powers
  said: A limitation lowers the price by a step and is barred at rating 1. Taking several is not discussed, and a meta-power must always have one.
  ruling: >-
    Each limitation lowers the price a step, as far as rating {{ lowest_rating }}. A meta-power of any rating takes its
    limitation, and gets no discount however many it has.
- where: Talents
  said: The price follows the base SPECS, but talents that alter Strain name none.
  ruling: Use the SPECS that gives the effect value or resist value.
- where: Talents and Strain
  said: Talents are no help across layers, yet only an N result is said to ignore bonuses.
  ruling: A talent that raises a rating does nothing across layers. One that alters Strain changes any number on the Strain Table, but never N or KO.
- where: Destiny, Morale Boost, Healing Powers and Downtime
  said: An amount of Strain serves as a rating, though it has no layer and may be 9 or more.
  ruling: "Use the numbered rows and columns, and count larger amounts as {{ top_rating }}."
- where: Strain Limit and Fatigue Threshold
  said: Nothing covers a Psyche and an Endurance from different layers.
  ruling: Use the ratings and ignore the layers.
- where: Powers, Limitations and Fatigue
  said: Some durations are counted in rounds, which are never defined.
  ruling: A round is a turn.
- where: Layers, under Cooking
  said: A Neapolitan layer may be added.
  ruling: The original gives it no prices or budgets, and no table entry for a gap wider than [L+2]{= higher_layers[0]}. This edition adds none.
- where: The action and Strain tables
  said: Some cells marked X or N hold look-alike Greek or Cyrillic letters in the text from which this edition was made.
  ruling: They are all plain X and N.
