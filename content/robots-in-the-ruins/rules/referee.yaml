values:
  level_offset: 2
  hp_per_level: 4
  enemy_mo: 8
  min_enemy_res: 1
  max_enemy_res: 20
  quiet_encounter: 1
  noisy_encounter: 3

formulas:
  enemy_level(ec): ec - level_offset
  enemy_hp(ec): hp_per_level * enemy_level(ec)
  encounter_chance(highest_face): chance(die <= highest_face)

tables:
  enemy_stats:
    title: An enemy's combat numbers
    columns:
      name: Stat
      span: {title: Range, type: text}
      text: How it is used
    rows:
      - [Dodge, "{{ min_enemy_res }}–{{ max_enemy_res }}", The res of a robot's attack on it.]
      - [Defense, 0–3, Taken off the FX of that attack.]
      - [Attack, "{{ min_enemy_res }}–{{ max_enemy_res }}", The res of a robot's roll to defend.]
      - [Damage, 1–6, "What the robot suffers, less its FX."]

  enemy_levels:
    title: Enemies by level
    columns:
      ec: EC
      level: {title: Level, formula: enemy_level(ec)}
      hp: {title: HP, formula: enemy_hp(ec)}
      mo: {title: MO, formula: enemy_mo}
    rows: {ec: 3..7}

  disposition:
    title: Disposition
    roll: d6
    columns: {roll: d6, mood: The creature is}
    rows: [[1, Fearful], [2, Curious], [3, Greedy], [4, Dismissive], [5, Distracted], [6, Aggressive]]
