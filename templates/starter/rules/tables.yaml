# yaml-language-server: $schema=../.schemas/rules.json
tables:
  # A list of rows. The first column is the key: shells["Banded"].damp
  shells:
    title: Shells
    columns: {name: Shell, damp: Damp, pockets: Pockets, text: Gift}
    rows:
      - {name: Banded, damp: 1, pockets: 2, text: "Everybody knows your family. Once a night, reroll Charm."}
      - {name: Mossy, damp: 2, pockets: 1, text: "You are often taken for a stone. Once a night, reroll Wits."}
      - {name: Turret, damp: 0, pockets: 3, text: "You have an upstairs. Once a night, reroll Grip."}

  # A row may also be a list, in the order of the columns.
  targets:
    title: Targets
    columns: {name: Trouble, target: Target}
    rows:
      - [Awkward, 8]
      - [Tricky, 10]
      - [Dreadful, 12]

  # Rows from a CSV file, which any spreadsheet can edit.
  kit:
    title: Kit
    columns: {name: Item, cost: Buttons, helps: Helps, text: Notes}
    rows: kit.csv

  # A roll table. Its ranges must cover each outcome of the roll exactly once.
  troubles:
    title: Troubles in the garden
    roll: 2d6
    columns:
      roll: 2d6
      text: In the way
      knack: Knack
      kind: {title: How bad, from: targets}  # each cell names a row of that table
    rows:
      - [2, "The hedgehog, awake and peckish", Wits, Dreadful]
      - [3-4, A line of salt across the path, Wits, Tricky]
      - [5, Ants who want to see your papers, Charm, Awkward]
      - [6, A hosepipe in slippery coils, Grip, Awkward]
      - [7, A toad with a long story to tell, Charm, Tricky]
      - [8, A maze of flowerpots, Wits, Awkward]
      - [9-10, "The greenhouse wall, straight up", Grip, Tricky]
      - [11, A whole bed of young lettuce, Grip, Dreadful]
      - [12, A child with a torch and a jam jar, Charm, Dreadful]

  # Generated rows: give the keys, and formulas fill in the rest.
  routes:
    title: Routes
    columns:
      stretches: Stretches
      spare: {title: Hours to spare, formula: night - stretches}
      pay: {title: Buttons earned, formula: stretches - 3}
    rows: {stretches: 5..8}

  # A grid: `across` adds a column for each key, here each row of `targets`.
  chances:
    title: The chance of success
    columns: {bonus: {title: Knack and kit, format: signed}}
    rows: {bonus: least_knack..most_knack + kit_bonus}
    across:
      name: kind
      title: Trouble
      keys: "[row.name for row in targets]"
      formula: odds(bonus, targets[kind].target)
      format: percent
