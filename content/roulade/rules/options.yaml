# Figures for optional rules, the game master and the cook.
values:
  drain_loss: 1
  rebuild_days: 1
  redesign_shift: 2
  extra_strain_limit: 1
  npc_talents: 1
  npc_free_powers: 1
  npc_point_cost: 1
  layer_shifts: [1, 2]
  low_power_cap: 6
  strain_multipliers: [0.5, 2]
  random_specs: 1d8
  talent_picks: [1, 3]
  pool_point_cost: 1
  pool_limitation_bonus: 1

  # Void Strikers
  void_turn_seconds: 5
  void_downtime_days: 2
  void_rest_hours: 8

tables:
  void_package:
    title: The Void Pilot's default package
    columns:
      subject: Training
      level: Level
      worth: {title: Worth in points, formula: level * training_cost}
    rows:
      - {subject: Firearms, level: 1}
      - {subject: Melee, level: 1}
      - {subject: Piloting (Mecha), level: 1}
      - {subject: Astronavigation, level: 1}
