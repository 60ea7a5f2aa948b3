# Inputs of the worked examples about Role, Inspiration and growth.
values:
  growth_model_linked: 3           # Programs linked to each Core Program
  growth_low_class: 4
  growth_high_class: 8
  pace_pool: 8
  pace_minutes: 10
  pace_hours: 4
  courtier_plateau: [4, 7]
  defiance_awareness: 3
  defiance_roll: [2, 6, 9]
  stammer_rating: 3
  stammer_roll: [4, 8, 10]
  mercy_rating: 2
  daydream_tn: 6
  daydream_roll: [1, 1, 4, 5, 7, 9, 10]
  helm_awareness: 5
  helm_points: 2
  helm_roll: [3, 8]
  lesson_memory: 6
  lesson_level: 4
  lesson_training: 2
  lesson_roll: [2, 4, 7]
  lesson_new_roll: [1, 5, 6]
  quirks_held: 3
  waking_class: 6
  waking_level: 4
  waking_cores: [5, 4, 4]
  waking_split: [2, 1, 1]
