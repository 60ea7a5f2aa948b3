formulas:
  tiller: characters.tiller
  bulwark: characters.bulwark
  green_root: characters.green_root
  spartans: characters.spartans
  cutter: characters.laser_cutter
  lance: characters.arc_lance
values:
  sluice_action: [6, 5, 2]
  sluice_trouble: [5]
  gamble_pool: 3
  gamble_reckless: 2
  survey_action: [6, 3, 2]
  survey_trouble: [5]
  table_size: 4
  rivals_problems: 5
  rivals_victories: 3
  bulwark_first_action: [6, 5, 5]
  bulwark_first_trouble: [5, 2]
  tiller_first_action: [5, 3, 1]
  tiller_first_trouble: [6]
  bulwark_second_trouble: [6, 4, 1]
  tiller_second_trouble: [6, 5, 5, 2]
  tiller_consequences: [6, 4, 3, 1]
  march_hexes: 3
  march_action: [6, 5, 3, 1]
  march_trouble: [5, 2]
  raised_threat: 2
