values:
  sides: 6
  target: 5
  layer_size: 5
  min_risk: 1
  max_risk: 3
  max_pure_risk: 6
  quirk_risk: 6
  quirk_pure_risk: 9
  max_reckless: 3
  reckless_price: 2
  starting_karma: 6
  buy_off_cost: 1
  problems_per_darma: 2
  gm_points: 2
  least_trouble: 1
  plan_dice: 1
  plan_victories: 1
formulas:
  hits(roll): count(roll, at_least=target)
  hit_chance: chance(d6 >= target)
  layers(n): 0 if n <= 0 else 1 + n // layer_size
  outcome(victories, problems): layers(victories) - layers(problems)
  roll_outcome(action, trouble): outcome(hits((action)d6), hits((trouble)d6))
  success_chance(action, trouble): chance(roll_outcome(action, trouble) > 0)
  catastrophe_chance(action, trouble): chance(roll_outcome(action, trouble) < 0)
  result(level): >-
    results[max(level, -2)].name if level <= stunning_level else "Stunning+" + text(level - stunning_level)
  stunning_level: layers(layer_size)
  darma_for(problems): problems // problems_per_darma
  mission_trouble(threat): threat * least_trouble
tables:
  dice_colors:
    title: The dice
    columns:
      name: Dice
      color: Color
      scores: Each one that scores is
      bring: Bring about
    rows:
      - [Action Dice, White, A victory, 10]
      - [Trouble Dice, Black, A Problem, 10]
  story_points:
    title: Story Points
    columns:
      name: Point
      earned: Earned by
      text: Spend one to
    rows:
      - [Karma, Playing your robot well, Buy a Problem from another player.]
      - [Darma, "Every {{ problems_per_darma }} Problems that you buy or suffer", "Destroy a Problem, add an Action Die or state a fact."]
  results:
    title: Results
    columns:
      level: {title: Level, type: number}
      name: Result
    rows:
      - [2, Stunning]
      - [1, Success]
      - [0, Failure]
      - [-1, Catastrophe]
      - [-2, Double catastrophe]
  outcomes:
    title: Reading a roll
    columns:
      span: Victories
      least: {type: number, hidden: true}
      clean: {title: No Problems, formula: "result(outcome(least, 0))"}
      some: {title: 1–4 Problems, formula: "result(outcome(least, 1))"}
      many: {title: 5–9 Problems, formula: "result(outcome(least, layer_size))"}
    rows:
      - {span: 0, least: 0}
      - {span: 1-4, least: 1}
      - {span: 5-9, least: 5}
      - {span: 10-14, least: 10}
  success_odds:
    title: Chance of success or better
    note: Before anyone spends Karma or Darma.
    columns:
      action: Action Dice
    rows: {action: 1..10}
    across: {name: trouble, title: Trouble Dice, keys: 0..6, formula: "success_chance(action, trouble)", format: percent}
  catastrophe_odds:
    title: Chance of catastrophe
    note: Before anyone spends Karma or Darma.
    columns:
      action: Action Dice
    rows: {action: 1..10}
    across: {name: trouble, title: Trouble Dice, keys: 1..6, formula: "catastrophe_chance(action, trouble)", format: percent}
