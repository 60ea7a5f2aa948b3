# Inputs of the worked examples in the chapters on the setting, Programs and accessories.
values:
  tour_fencing: 3
  tour_core: 5
  tour_articulation: 6
  tour_roll: [9, 8, 7, 6, 5, 4, 2, 1]
  tour_rival_successes: 2
  tour_rival_locomotion: 5
  tour_save: [8, 6, 2]
  duelist_core_levels: [5, 2, 3]
  duelist_memory: 4
  duelist_bought_levels: 3
  duelist_fencing: 3
  duelist_specialties: [Rapier, Cutlass, Pole Arm]
  duelist_traits: [3, 3, 2, 1, 1]
  plated_size: 5
  plated_blows: [5, 6]
  pilot_rolls: [3, 4, 1]
  outfitted_size: 5
  outfitted_kit: [Improved Visual Sensors, Advanced Visual Sensors, Reserve Capacitor, Internal Storage]
  outfitted_visual: 3
  outfitted_chip_grade: 2

formulas:
  tour_dice: program_dice(tour_fencing, tour_core)
  tour_successes: successes_shown(tour_roll, tour_articulation)
  tour_spare: spare_successes(tour_successes, tour_rival_successes)
  tour_save_tn: tour_rival_locomotion - tour_spare * save_shift_per_success
  outfitted_parts: '[accessories[each] for each in outfitted_kit + ["Memory Chip"]]'

tables:
  reserve_by_size:
    title: Power in a Reserve Capacitor
    columns:
      name: Size
    across: {name: bulk, title: "By the Size of its wearer", keys: 0..9, formula: reserve_power(bulk)}
    rows: [{name: Power}]
