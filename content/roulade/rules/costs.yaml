values:
  cost_growth: 2
  power_factor: 2
  meta_factor: 2
  limited_meta_factor: 1.5
  training_cost: 2
  limitation_discount: 1
  gadget_share: 0.5
  combined_discount: 0.25
  least_gadget_cost: 1
  destiny_cost: 4

formulas:
  # The cost rule. Every price of a SPECS, power, gadget or vehicle comes from this line.
  # A layer starts where the one below it ends, and its steps are dearer.
  ladder_cost(rating, rank): rating * cost_growth ** (rank - 1) + (ladder_cost(top_rating, rank - 1) if rank > 1 else 0)
  specs_cost(rating, layer): ladder_cost(rating, layers[layer].rank)
  step_cost(layer): specs_cost(2, layer) - specs_cost(1, layer)
  power_cost(rating, layer, limits=0): power_factor * specs_cost(rating - limits * limitation_discount, layer)
  # `prices` holds the full price of each power in the gadget.
  gadget_cost(prices): >-
    max(least_gadget_cost, ceil(sum(prices) * gadget_share * (1 - combined_discount if len(prices) > 1 else 1)))
  specs_cap(tier, layer): len(specs) * specs_cost(tiers[tier].rating, layer)
  starting_points(tier, layer): "[tiers[tier].vanilla, tiers[tier].chocolate, tiers[tier].strawberry][layers[layer].rank - 1]"
  cushion(tier, layer): starting_points(tier, layer) / specs_cap(tier, layer) - 1
  core_layers: '[layer.name for layer in layers if layer.flavor == "Core"]'

tables:
  specs_costs:
    title: SPECS cost
    columns: {rating: Rating}
    rows: {rating: 1..top_rating}
    across: {name: layer, title: Layer, keys: core_layers, formula: "specs_cost(rating, layer)"}

  power_costs:
    title: Power cost
    columns: {rating: Rating}
    rows: {rating: 1..top_rating}
    across: {name: layer, title: Layer, keys: core_layers, formula: "power_cost(rating, layer)"}

  specs_caps:
    title: SPECS cap
    columns: {tier: Tier}
    rows: {tier: "[each.name for each in tiers]"}
    across: {name: layer, title: Layer, keys: core_layers, formula: "specs_cap(tier, layer)"}

  tiers:
    title: Character points
    columns:
      name: Tier
      rating: Rating
      vanilla: Vanilla
      chocolate: Chocolate
      strawberry: Strawberry
      npc_points: {title: Points, formula: len(specs) * rating}
      npc_training: {title: Training, format: signed}
      usual: {title: Usual for heroes, type: flag, hidden: true}
    rows:
      - {name: Weak, rating: 2, vanilla: 15, chocolate: 70, strawberry: 200, npc_training: 0}
      - {name: Average, rating: 3, vanilla: 20, chocolate: 85, strawberry: 225, npc_training: 1, usual: true}
      - {name: Competent, rating: 4, vanilla: 25, chocolate: 100, strawberry: 250, npc_training: 1, usual: true}
      - {name: Heroic, rating: 5, vanilla: 30, chocolate: 115, strawberry: 275, npc_training: 2, usual: true}
      - {name: Expert, rating: 6, vanilla: 40, chocolate: 130, strawberry: 300, npc_training: 2, usual: true}
      - {name: Epic, rating: 7, vanilla: 50, chocolate: 145, strawberry: 325, npc_training: 3}
      - {name: Legendary, rating: 8, vanilla: 60, chocolate: 160, strawberry: 350, npc_training: 3}
