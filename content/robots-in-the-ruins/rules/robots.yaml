values:
  starting_ec: 3
  starting_bc: 3
  best_build: 2
  other_builds: 1
  min_rating: 1
  max_build: 3
  body_slots: 10
  hand_slots: 2
  thing_slots: 1
  bulky_slots: 2
  cell_cost: 1
  cell_dice: 1
  rest_share: 1/3
  circuits_per_hit: 1
  repair_res: 10
  repairs_per_rest: 1
  feet_per_mo: 5
  rough_speed: 1/2
  scrap_credit: 1
  electronics_dice: 2
  electronics_multiplier: 10

formulas:
  electronics_credit: (electronics_dice)d6 * electronics_multiplier
  starting_build_dice: best_build + other_builds * (len(builds) - 1)

tables:
  builds:
    title: Builds
    columns:
      name: Build
      long: Stands for
      text: Roll it to
    rows:
      - [STR, Structure, "Bring the strength of your frame to bear, or fight up close."]
      - [DEX, Dextrous manipulators, "Do fine, exact work, make repairs, or shoot."]
      - [SEN, Sensor arrays, "Notice things and make sense of them, act first, or defend."]
      - [AI, Artificial Intelligence, "Solve a hard computation, hack a system, or win someone over."]

  upgrades:
    title: Upgrades
    columns:
      name: Upgrade
      text: You gain
      cost: {title: Price, unit: CR, format: thousands}
    rows:
      - [Energy cell, One more EC, 1000]
      - [Inventory slot, One more slot, 2000]
      - [Skill module, "A new module, rated {{ min_rating }}d", 3000]
      - [Build die, One more die in one Build, 5000]
      - [Backup circuit, One more BC, 10000]
