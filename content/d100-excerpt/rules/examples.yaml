values:
  high_unit: 8
  low_unit: 6
  helm_attack: 39
  mail_attack: 23
  example_damage: 9
  fight_attack: 34
  fight_damage: 6
  heavy_damage: 8
  fight_location: 4
  money_roll: 11

formulas:
  dwarf: characters.dwarf
  brunna: characters.brunna
  oswin: characters.oswin
  ketta: characters.ketta
  ysolde: characters.ysolde
  struck: '[part for part in dwarf.locations if part.name == location_rolls[fight_location].name][0]'
  struck_ap: location_armour(struck, unit_die(fight_attack))
