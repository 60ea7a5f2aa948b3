- where: Armour Coverage
  said: A piece is struck only if its Coverage is less than the roll, although the table beside the rule counts an equal roll too.
  ruling: >-
    The table is right, and an equal roll strikes the piece. Otherwise the militiaman's helm could never be hit, and his
    suit would stop [3.4]{= mean([armour_at(militia_armour, roll - 1) for roll in lowest_coverage..highest_coverage])}
    points on average where it should stop [4.2]{= mean_armour(militia_armour)}.
- where: Recording Non-Localised Armour
  said: The note promises a picture of a filled sheet, and breaks off.
  ruling: The picture is lost. The creature sheet has its own panel for this armour.
- where: Creating Blueprints
  said: The summary always requires Downtime, and the text only normally.
  ruling: Use Downtime. The excerpt names no exception.
- where: Blessings
  said: Allegiance 31+ goes with Initiate for True Weapon, but with Acolyte for Shield and Totem.
  ruling: >-
    No table of ranks survives to settle it, so each blessing keeps its printed rank. All
    [three]{= len([each for each in blessings if each.minimum == lesser_allegiance])} need
    [31%]{= lesser_allegiance / 100}. The devotee's sheet checks Allegiance, and leaves rank to the Narrator.
- where: True Lycanthropy
  said: It gives the Totem's benefits, without saying whose minimum Allegiance they grow from.
  ruling: >-
    Count from the Totem's, since the benefits are to be the same. A new lycanthrope has Protection
    [4]{= lycanthropy_bonus(greater_allegiance)}. The headings agree: the Totem's Might with a point for each step comes to
    [6]{= totem_might + steps(greater_allegiance, lesser_allegiance)} there, which is this blessing's Might.
- where: Dwarf, hit locations
  said: Several armour cells are garbled, among them “23+” for the right leg and “84+” for the head.
  ruling: >-
    They are {{ dwarf_locations["Right leg"].inner }}, like the other leg, and {{ dwarf_locations["Head"].outer }}, with
    the helm's AP. The torso has {{ dwarf_locations["Torso"].outer }} and each arm {{ dwarf_locations["Left arm"].inner }}.
- where: Dwarf, weapons
  said: The axe's costs read “8/”, and the crossbow's attack cost has an asterisk with no note.
  ruling: >-
    Both gaps are marked and left open. The hammer and shield defend for half of what they pay to attack, which may
    guide the Narrator, but the excerpt states no such rule.
- where: Dwarf Background Table
  said: Steampunk Dwarfs have a Skill called Ranged Weapon.
  ruling: It is Ranged Combat, as in the stat block.
- where: Dwarf Background Table
  said: Steampunk Dwarfs have a minus before Dark Vision, where the clans have the plus that frees its Slot.
  ruling: It is the same mark. Every dwarf has Dark Vision, and the table's key explains no minus.
- where: Dwarf Background Table
  said: The underground clan is “Yapo” in its heading, and its Affluent money is garbled.
  ruling: >-
    The clan is Yado, like its halls, and rolls {{ statuses["Affluent"].money }} as the others do.
