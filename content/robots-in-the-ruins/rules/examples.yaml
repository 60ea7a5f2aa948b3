# What the worked examples take as given. The robots' own numbers are in characters/.
values:
  first_roll: [6, 4, 3, 2]
  first_res: 9
  weak_roll: [4, 2, 1]

  mutant_ec: 3
  mutant_dodge: 7
  mutant_defense: 0
  mutant_attack: 8
  mutant_damage: 5
  bigger_mutant_damage: 6

  bash_roll: [5, 4, 2]
  bash_static: 2
  block_roll: [6, 5, 5, 1]
  finishing_roll: [6, 5, 3]
  finishing_static: 1

  lock_hp: 10
  lock_res: 9
  lock_roll: [6, 6, 4, 4, 3, 3, 3]

  heavy_blow: 6
  repair_roll: [4, 3, 3, 1]
  second_repair_roll: [5, 4, 3, 1]

  morning_hp_cells: 1
  morning_mo_cells: 3
  morning_mo: 13

  scan_charges: 5
  scan_res: 10
  scan_roll: [6, 4, 2, 1]
  scan_red: [6]

  new_hp_roll: [5]
  new_mo_roll: [4, 3]

formulas:
  alice: characters.alice
  bob: characters.bob
  carlos: characters.carlos
  diana: characters.diana
  pip: characters.pip
  cells_saved: diana.ec - morning_hp_cells - morning_mo_cells
  alice_pool: alice.str + alice.modules["Break"].rating + tools["Improvised tool"].dice
  bob_defense_pool: bob.sen + bob.modules["Dodge"].rating
  bob_repair_pool: bob.dex + bob.modules["Repair"].rating
  carlos_pool: carlos.dex + carlos.modules["Infiltrate"].rating + carlos.kit["Electronic lockpicks"].dice
  diana_pool: diana.sen + tools["Infrared scanner"].dice
  mutant_hp_left: enemy_hp(mutant_ec) - damage_dealt(bash_roll, mutant_dodge, mutant_defense)
