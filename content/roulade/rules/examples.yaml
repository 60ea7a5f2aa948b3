# The inputs of the worked examples. The book works out their results from the rules.
values:
  sample_dice: [4, 7]
  bus_rating: 5
  initiative_rolls: [2, 5]
  repair_minutes: 20
  repair_turn_minutes: 5
  repair_turn_limit: 6
  hill_target: 3
  hill_lead: 2
  hill_reply: 3
  ledger_roll: 58
  fight_rolls: [31, 48, 71, 62]
  last_stand_roll: 88
  spare_power_rating: 4
  venom_shares: [3, 2]

formulas:
  sample_roll: 10 * sample_dice[0] + sample_dice[1]
  ledger_difficulty: difficulties["Difficult"].rating
  ledger_chance: test_chance(ines.smarts, ledger_difficulty, ines.training["Investigation"].level)
  shot_chance: test_chance(ines.celerity, enforcer.celerity)
  shot_strain: hit_strain(ines.celerity, enforcer.endurance)
  punch_chance: test_chance(enforcer.celerity, ines.celerity, enforcer.training["Unarmed"].rank)
  punch_strain: hit_strain(enforcer.strength, ines.endurance)
  fated_chance: test_chance(ines.destiny, enforcer.celerity)
  lantern_prices: '[each.price for each in tobias.powers if each.gadget == "Lantern"]'

  ines: characters.ines
  tobias: characters.tobias
  kestrel: characters.kestrel
  bollard: characters.bollard
  enforcer: characters.enforcer
  bladekin: characters.bladekin
  striker: characters.void_striker
  carrier: characters.death_carrier
