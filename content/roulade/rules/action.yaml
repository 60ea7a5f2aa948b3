values:
  percentile: d100
  top_roll: 100
  lowest_rating: 1
  top_rating: 8
  even_chance: 50
  near_gap: 2
  near_step: 5
  far_step: 3
  top_training: 3
  training_shift: 1
  talent_bonus: 1
  starting_destiny: 7
  destiny_loss: 1
  spent_destiny: 0
  initiative_die: 1d6
  combat_turn_seconds: [5, 15]
  fatigue_strain: 1
  fatigue_step: 1
  overwhelming_strain: 9
  downtime_days: 1
  knocked_out_days: 2

formulas:
  higher_layers: '["L+2", "L+1"]'
  lower_layers: '["L-2", "L-1"]'
  ratings: lowest_rating..top_rating

  edge(gap): near_step * min(gap, near_gap) + far_step * max(gap - near_gap, 0)
  # The Universal Action Table. "X" marks a pairing that cannot arise.
  success_chance(acting, opposing): >-
    even_chance + (edge(acting - opposing) if acting >= opposing else -edge(opposing - acting))
    if acting in ratings and opposing in ratings
    else 74 + 2 * acting if acting in ratings and opposing == "L-1"
    else 90 + acting if acting in ratings and opposing == "L-2"
    else 26 - 2 * opposing if acting == "L+1" and opposing in ratings
    else 10 - opposing if acting == "L+2" and opposing in ratings
    else "X"

  # `gap` is how many layers the opposition stands above the one who acts.
  layer_gap(own, other): layers[other].rank - layers[own].rank
  row_for(rating, gap): '"L+2" if gap >= 2 else "L+1" if gap == 1 else rating'
  column_for(rating, gap): '"L-2" if gap <= -2 else "L-1" if gap == -1 else rating'
  row_above(gap): row_for(lowest_rating, gap)
  column_below(gap): column_for(lowest_rating, -gap)
  trained_column(opposing, training): max(lowest_rating, opposing - training * training_shift)
  test_chance(acting, opposing, training=0, gap=0): >-
    success_chance(row_for(acting, gap), column_for(trained_column(opposing, training), gap))
  outcome(roll, target): '"succeeds" if roll <= target else "fails"'

  # The Strain Table inside one layer follows no formula: a row for each effect value.
  strain_within_layer: >-
    [[1, 1, 1, 1, 1, 1, 1, 1],
     [2, 2, 1, 1, 1, 1, 1, 1],
     [3, 2, 2, 1, 1, 1, 1, 1],
     [4, 3, 2, 2, 1, 1, 1, 1],
     [5, 5, 4, 3, 3, 2, 1, 1],
     [6, 6, 6, 5, 4, 3, 2, 1],
     [7, 7, 7, 7, 6, 5, 4, 3],
     [8, 8, 8, 8, 8, 6, 5, 4]]
  strain_dealt(effect, resist): >-
    strain_within_layer[effect - 1][resist - 1] if effect in ratings and resist in ratings
    else overwhelming_strain if effect in ratings and resist == "L-1"
    else "KO" if effect in ratings and resist == "L-2"
    else 0 if effect == "L+1" and resist in ratings
    else "N" if effect == "L+2" and resist in ratings
    else "X"
  hit_strain(effect, resist, gap=0): strain_dealt(row_for(effect, gap), column_for(resist, gap))

  strain_limit(psyche, endurance): ceil((psyche + endurance) / 2)
  fatigue_threshold(psyche, endurance): psyche + endurance
  fatigue_difficulty(turn, threshold): lowest_rating + (turn - threshold - 1) * fatigue_step
  strain_test(rating, strain): success_chance(rating, min(strain, top_rating))
  strain_healed(rating, strain): min(strain, strain_dealt(rating, min(strain, top_rating)))
  successes_needed(task_time, turn_time): ceil(task_time / turn_time)

tables:
  uat:
    title: Universal Action Table
    note: Roll this number or less. Rows [L+1]{= row_above(1)} and [L+2]{= row_above(2)} face a higher layer, and columns [L-1]{= column_below(1)} and [L-2]{= column_below(2)} a lower one. X cannot arise.
    columns: {acting: Acting value}
    rows: {acting: higher_layers + ratings}
    across:
      name: opposing
      title: Opposing value
      keys: lower_layers + ratings
      formula: success_chance(acting, opposing)

  strain_table:
    title: Strain Table
    note: "N: no effect, whatever the bonuses. KO: knocked out at once. X cannot arise."
    columns: {effect: Effect value}
    rows: {effect: higher_layers + ratings}
    across:
      name: resist
      title: Resist value
      keys: lower_layers + ratings
      formula: strain_dealt(effect, resist)

  strain_limits:
    title: Strain Limit
    columns: {psyche: Psyche}
    rows: {psyche: ratings}
    across: {name: endurance, title: Endurance, keys: ratings, formula: "strain_limit(psyche, endurance)"}

  training_odds:
    title: Training against the layer above
    columns: {levels: Training}
    rows: {levels: 0..top_training}
    across: {name: opposing, title: Opposing value, keys: ratings, formula: "test_chance(lowest_rating, opposing, levels, 1)"}

  difficulties:
    title: Standard difficulties
    columns:
      name: Difficulty
      rating: {title: Rating, type: formula}
      odds:
        title: Competent chance
        format: percent
        formula: >-
          (success_chance(rating, lowest_rating) if rating in higher_layers
          else success_chance(tiers["Competent"].rating, rating)) / top_roll
    rows:
      - {name: Effortless, rating: '"L-2"'}
      - {name: Trivial, rating: '"L-1"'}
      - {name: Very Easy, rating: 1}
      - {name: Easy, rating: 2}
      - {name: Routine, rating: 3}
      - {name: Challenging, rating: 4}
      - {name: Difficult, rating: 5}
      - {name: Hard, rating: 6}
      - {name: Very Hard, rating: 7}
      - {name: Incredible, rating: 8}
      - {name: Impossible, rating: '"L+1"'}
      - {name: Inconceivable, rating: '"L+2"'}

  attack_kinds:
    title: Which ratings an attack uses
    columns: {kind: Attack, acting: Acting, opposing: Opposing, effect: Effect, resist: Resist}
    rows:
      - [Close combat, Celerity, Celerity, Strength, Endurance]
      - [Ranged combat, Celerity, Celerity, Celerity, Endurance]
      - [Physical power, The power, Celerity, The power, Endurance]
      - [Mental power, The power, Smarts, The power, Psyche]
